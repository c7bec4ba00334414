#include "machine_test.hpp"

namespace warpbook::sim {
namespace {

class ControlFlow : public MachineTest {};

TEST_F(ControlFlow, GuardedInstructionsLeaveOtherLanesAlone) {
  run("setp.lt.u32 %p0, %thread, 5; @%p0 mov.u32 %out, 1; @!%p0 add.u32 %out, %out, 2;", 40);
  expect_output([](unsigned i) { return i < 5 ? 1 : 2; });
}

TEST_F(ControlFlow, LanesReconvergeAlthoughABranchStandsAfterTheJoin) {
  run(R"(setp.lt.u32 %p0, %thread, 7;  @%p0 bra FAR;
         JOIN: activemask.b32 %out;  bra END;
         FAR: add.u32 %r0, %thread, 1;  bra JOIN;
         END:)",
      32);
  expect_everywhere(0xFFFF'FFFF);
}

TEST_F(ControlFlow, LanesReconvergeAfterALoopWhoseExitStandsBeforeIt) {
  run(R"(mov.u32 %r0, 0;  bra LOOP;
         DONE: activemask.b32 %out;  sub.u32 %out, %out, %r0;  bra END;
         LOOP: setp.eq.u32 %p0, %r0, %thread;  @%p0 bra DONE;  add.u32 %r0, %r0, 1;  bra LOOP;
         END:)",
      32);
  expect_output([](unsigned i) { return ~i; });
}

TEST_F(ControlFlow, LanesThatContinueEarlyWaitForTheNextIteration) {
  run(R"(mov.u32 %r0, 0;  mov.u32 %out, -1;
         LOOP: activemask.b32 %r1;  and.b32 %out, %out, %r1;  add.u32 %r0, %r0, 1;
           setp.eq.u32 %p1, %r0, 9;  @%p1 bra END;
           setp.lt.u32 %p0, %thread, %r0;  @%p0 bra LOOP;
           add.u32 %r2, %r0, 1;  bra LOOP;
         END:)",
      32);
  expect_everywhere(0xFFFF'FFFF);
}

TEST_F(ControlFlow, ALoopMayHaveTwoEntries) {
  run(R"(setp.lt.u32 %p0, %thread, 2;  @%p0 bra SECOND;
         FIRST: add.u32 %out, %out, 10;
         SECOND: add.u32 %out, %out, 1;  setp.lt.u32 %p1, %out, 30;  @%p1 bra FIRST;)",
      4);
  expect_output([](unsigned i) { return i < 2 ? 34 : 33; });
}

TEST_F(ControlFlow, BranchTablesSendEachLaneItsOwnWay) {
  run(R"(rem.u32 %r0, %thread, 3;
         TABLE: .branchtargets A, B, C;
         brx.idx %r0, TABLE;
         A: add.u32 %out, %out, 1;  B: add.u32 %out, %out, 1;  C: add.u32 %out, %out, 1;)",
      32);
  expect_output([](unsigned i) { return 3 - i % 3; });
}

TEST_F(ControlFlow, BracesScopeLabelsAndRegisters) {
  run(R"({ .reg .b32 %out; mov.u32 %out, 9; bra SKIP; trap; SKIP: }
         { bra SKIP; trap; SKIP: add.u32 %out, %out, 1; })");
  expect_everywhere(1);
}

TEST_F(ControlFlow, WhatIsUnsupportedFailsOnlyWhenReached) {
  const char* body = R"(setp.eq.u32 %p0, %thread, 1;
    @%p0 frobnicate.b32 %r0, [image, {%r1, %r2}];
    setp.lt.u32 %p0, %thread, 2;  @%p0 bra END;
    .novelty 3;
    END:)";
  EXPECT_EQ(run(body, 1), End::completed);
  EXPECT_EQ(run(body, 2), End::unsupported);
  EXPECT_TRUE(
      says(outcome.message, {"unsupported-instruction", {{"instruction", "frobnicate.b32"}}}));
  EXPECT_EQ(outcome.where.line, 10);
  EXPECT_EQ(run(".novelty 3;"), End::unsupported);
  EXPECT_TRUE(says(outcome.message, {"unsupported-instruction", {{"instruction", ".novelty"}}}));
}

TEST_F(ControlFlow, AnUnknownModifierOrAnExtraOperandIsNeverIgnored) {
  EXPECT_EQ(run("add.novel.u32 %out, 1, 2;"), End::unsupported);
  EXPECT_EQ(run("add.u32 %out, 1, 2, 3;"), End::unsupported);
}

TEST_F(ControlFlow, ATrapEndsTheLaunch) { EXPECT_EQ(run("trap;"), End::trap); }

constexpr const char* kTriangle = R"(
  .func (.param .b32 result) triangle(.param .b32 n) {
    .reg .b32 %n, %sum;  .reg .pred %done;
    ld.param.u32 %n, [n];  mov.u32 %sum, 0;
    setp.eq.u32 %done, %n, 0;  @%done bra OUT;
    { .param .b32 a;  .param .b32 r;  sub.u32 %sum, %n, 1;  st.param.b32 [a], %sum;
      call.uni (r), triangle, (a);  ld.param.b32 %sum, [r]; }
    OUT: add.u32 %sum, %sum, %n;  st.param.b32 [result], %sum;  ret;
  })";

class Calls : public MachineTest {};

TEST_F(Calls, EachLaneRecursesToItsOwnDepthAndAllMeetAgain) {
  declarations = kTriangle;
  run("call (%out), triangle, (%thread); activemask.b32 %r0; and.b32 %out, %out, %r0;", 64);
  expect_output([](unsigned i) { return i * (i + 1) / 2; });
}

TEST_F(Calls, EndlessRecursionOverflowsTheStackAtTheUsersCall) {
  declarations = kTriangle;
  EXPECT_EQ(run("mov.u32 %r0, -1; call (%out), triangle, (%r0);"), End::stack_overflow);
  EXPECT_TRUE(says(outcome.message, {"stop-recursion", {{"function", "triangle"}}}));
  EXPECT_EQ(outcome.where.line, 10);
}

TEST_F(Calls, StructsCrossInBothDirections) {
  declarations = R"(.func (.param .align 4 .b8 result[8]) swap(.param .align 4 .b8 pair[8]) {
    .reg .b32 %a, %b;
    ld.param.v2.u8 {%a, %b}, [pair+2];  st.param.b32 [result], %b;  st.param.b32 [result+4], %a; })";
  run(R"(.param .align 4 .b8 in[8];  .param .align 4 .b8 back[8];
         st.param.b8 [in+2], %thread;  st.param.b8 [in+3], 100;
         call (back), swap, (in);
         ld.param.b32 %r0, [back];  ld.param.b32 %r1, [back+4];  sub.u32 %out, %r0, %r1;)",
      32);
  expect_output([](unsigned i) { return 100 - i; });
}

TEST_F(Calls, LanesFollowDifferentFunctionPointers) {
  declarations = R"(
    .func (.reg .b32 r) one() { mov.u32 r, 1; }
    .func (.reg .b32 r) two() { .shared .u32 cell; st.shared.u32 [cell], 2; ld.shared.u32 r, [cell]; }
    .global .u64 table[2] = {one, two};)";
  run(R"(and.b32 %r0, %thread, 1;  mad.wide.u32 %rd0, %r0, 8, table;  ld.u64 %rd1, [%rd0];
         type: .callprototype (.reg .b32 _) _ ();
         call (%out), %rd1, (), type;)",
      32);
  expect_output([](unsigned i) { return 1 + i % 2; });
}

TEST_F(Calls, AHostFunctionPointerIsAFinding) {
  EXPECT_EQ(run("mov.u64 %rd0, 0x401000; call %rd0, (), type;"), End::illegal_address);
  expect_finding(FindingKind::host_pointer, {"memory-not-a-function", {{"address", 0x401000}}});
}

TEST_F(Calls, ReachOtherModulesAndTheirVariables) {
  load({kernel_module("call (%r0), get, (); ld.u64 %rd0, [pointer]; ld.u32 %r1, [%rd0];"
                      "add.u32 %out, %r0, %r1;",
                      ".extern .func (.reg .b32 r) get(); .extern .global .u64 pointer;"),
        std::string(kPtxHeader) + R"(.global .u32 numbers[3] = {10, 20};
          .visible .global .u64 pointer = generic(numbers)+4;
          .visible .func (.reg .b32 r) get() { ld.global.u32 r, [numbers]; })"});
  launch(1);
  expect_everywhere(30);
  EXPECT_EQ(device.find_variable(*program, "numbers")->size, 12U);
  EXPECT_EQ(device.find_variable(*program, "get"), nullptr);
}

TEST_F(Calls, AMissingFunctionIsNamed) {
  EXPECT_EQ(run("call _Z6absenti, (%thread);"), End::unsupported);
  EXPECT_TRUE(says(outcome.message, {"unsupported-function", {{"function", "absent"}}}));
}

}  // namespace
}  // namespace warpbook::sim
