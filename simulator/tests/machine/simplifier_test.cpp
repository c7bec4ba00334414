#include <cstdint>
#include <map>
#include <string>

#include "machine_test.hpp"

namespace warpbook::sim {
namespace {

class LineCounts : public Observer {
 public:
  void on_launch_end(const LaunchView& launch) override {
    const std::span<const std::uint64_t> executions = launch.executions();
    for (std::uint32_t id = 0; id < executions.size(); ++id) {
      by_line[launch.site(id).source.line] += executions[id];
    }
  }

  std::map<int, std::uint64_t> by_line;
};

class Simplified : public LineCounts, public MachineTest {
 protected:
  Simplified() : MachineTest({this}) {}
};

TEST_F(Simplified, ACopyKeepsTheValueThatItsSourceHadThen) {
  run(R"(mov.u32 %r0, %thread;  mov.u32 %r1, %r0;  add.u32 %r0, %r0, 100;  mov.u32 %r2, %r1;
         add.u32 %out, %r2, %r0;)",
      40);
  expect_output([](unsigned i) { return 2 * i + 100; });
}

TEST_F(Simplified, ACopyThatIsReadInTheNextIterationStays) {
  run(R"(mov.u32 %r0, 0;
         LOOP: add.u32 %r1, %r0, 1;  setp.gt.u32 %p0, %r0, %thread;  @%p0 bra DONE;
           mov.u32 %r2, %r1;  add.u32 %r0, %r0, 1;  bra LOOP;
         DONE: mov.u32 %out, %r2;)",
      32);
  expect_output([](unsigned i) { return i + 1; });
}

TEST_F(Simplified, AResultIsReusedOnlyWhereEveryPathHasComputedIt) {
  run(R"(mov.u32 %r0, %tid.x;  mul.lo.u32 %r1, %r0, 3;  setp.lt.u32 %p0, %r0, 5;  @%p0 bra JOIN;
         mul.lo.u32 %r2, %r0, 3;  mul.lo.u32 %r3, %r0, 7;  add.u32 %out, %r2, %r3;
         JOIN: mov.u32 %r4, %tid.x;  mul.lo.u32 %r5, %r4, 7;  mul.lo.u32 %r6, %r4, 3;
         add.u32 %out, %out, %r5;  add.u32 %out, %out, %r6;)",
      40);
  expect_output([](unsigned i) { return i < 5 ? 10 * i : 20 * i; });
}

TEST_F(Simplified, NegationsBecomePartOfAGuard) {
  run(R"(setp.lt.u32 %p0, %thread, 5;  not.pred %p1, %p0;  not.pred %p2, %p1;
         @%p1 add.u32 %out, %out, 1;  @!%p1 add.u32 %out, %out, 2;  @%p2 add.u32 %out, %out, 4;)",
      32);
  expect_output([](unsigned i) { return i < 5 ? 6 : 1; });
}

TEST_F(Simplified, AnIndexKeepsItsSign) {
  run(R"(not.b32 %r0, %thread;  mov.u64 %rd0, 0x1000000000;
         cvt.s64.s32 %rd1, %r0;  shl.b64 %rd2, %rd1, 3;  add.s64 %rd3, %rd0, %rd2;
         cvt.u64.u32 %rd4, %r0;  add.s64 %rd5, %rd3, %rd4;
         mov.b64 {%r1, %r2}, %rd5;  xor.b32 %out, %r1, %r2;)",
      32);
  expect_output([](unsigned i) {
    const std::uint64_t sum = 0x10'0000'0000 - 8 * (std::uint64_t{i} + 1) + ~i;
    return static_cast<std::uint32_t>(sum ^ sum >> 32);
  });
}

TEST_F(Simplified, DivisionByAPowerOfTwoRoundsTowardsZero) {
  for (const int divisor : {1, 2, 8, 1 << 30}) {
    run("sub.s32 %r0, %thread, 20;  div.s32 %out, %r0, " + std::to_string(divisor) + ";", 40);
    expect_output([divisor](int i) { return (i - 20) / divisor; });
  }
}

TEST_F(Simplified, RemovedStatementsStillCount) {
  run(R"(mov.u32 %r0, 0;
         LOOP: .loc 1 11 1
           mov.u32 %r1, %thread;  mov.u32 %r2, %r1;  cvt.u64.u32 %rd0, %r2;
           .loc 1 12 1
           setp.lt.u32 %p0, %r0, 2;  not.pred %p1, %p0;  @%p1 bra SKIP;
           .loc 1 13 1
           mov.u32 %r3, 7;  mov.u32 %r4, %r3;
         SKIP: .loc 1 14 1
           add.u32 %r0, %r0, 1;  setp.lt.u32 %p2, %r0, 5;  @%p2 bra LOOP;)",
      64);
  expect_everywhere(0);
  EXPECT_EQ(by_line[11], 2 * 5 * 3U);
  EXPECT_EQ(by_line[12], 2 * 5 * 3U);
  EXPECT_EQ(by_line[13], 2 * 2 * 2U);
}

}  // namespace
}  // namespace warpbook::sim
