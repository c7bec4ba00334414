#include "machine_test.hpp"

namespace warpbook::sim {
namespace {

constexpr const char* kTwoLocals = R"(.local .align 8 .b8 __local_depot0[32];  .reg .b64 %SP;
  mov.u64 %SP, __local_depot0;  add.u64 %rd0, %SP, 0;  add.u64 %rd1, %SP, 20;)";

class Memory : public MachineTest {
 protected:
  End read_through(std::uint64_t address) {
    load({kernel_module("ld.u32 %out, [%buffer]; exit;")});
    return launch(1, 1, &address);
  }
};

TEST_F(Memory, OneGenericLoadMayReachEverySpace) {
  declarations = ".global .u32 g = 1; .const .u32 c = 2; .shared .u32 s;";
  run(R"(.local .u32 l;  st.shared.u32 [s], 3;  st.local.u32 [l], 4;
         cvta.global.u64 %rd0, g;
         setp.eq.u32 %p0, %thread, 1;  @%p0 cvta.const.u64 %rd0, c;
         setp.eq.u32 %p0, %thread, 2;  @%p0 cvta.shared.u64 %rd0, s;
         setp.eq.u32 %p0, %thread, 3;  @%p0 cvta.local.u64 %rd0, l;
         ld.u32 %out, [%rd0];
         isspacep.shared %p1, %rd0;  @%p1 add.u32 %out, %out, 10;)",
      4);
  expect_output([](unsigned i) { return i == 2 ? 13 : i + 1; });
}

TEST_F(Memory, NarrowLoadsExtendByTheirSign) {
  run(R"(.local .align 4 .b8 bytes[4];  st.local.v2.u16 [bytes], {0x80, 0x7F};
         ld.local.s8 %rd0, [bytes];  mov.b64 {_, %r0}, %rd0;
         ld.local.u8 %r1, [bytes+2];  xor.b32 %out, %r0, %r1;)");
  expect_everywhere(~0x7FU);
}

TEST_F(Memory, FreshMemoryIsGarbageButVariablesAreZero) {
  declarations = ".shared .u32 s; .global .u32 g;";
  run(R"(.local .u32 l;  ld.shared.u32 %r0, [s];  ld.local.u32 %r1, [l];  ld.global.u32 %r2, [g];
         and.b32 %out, %r0, %r1;  xor.b32 %out, %out, %r2;
         st.shared.u32 [s], 0;  st.local.u32 [l], 0;)",
      1, 3);
  expect_everywhere(0xCDCD'CDCD);
  EXPECT_EQ(device.allocate(1, MemoryKind::device, {})->data[0], std::byte{0xCD});
}

TEST_F(Memory, AnOverrunNamesThreadElementAndBuffer) {
  EXPECT_EQ(run("mad.wide.u32 %rd0, %thread, 8, %buffer; st.u32 [%rd0], 1;", 64),
            End::illegal_address);
  expect_finding(FindingKind::out_of_bounds, {"memory-out-of-bounds",
                                              {{"thread", "32"},
                                               {"block", "0"},
                                               {"access", "write"},
                                               {"element", 64},
                                               {"name", "output"},
                                               {"bytes", 256}}});
  run("ld.u32 %out, [%buffer+-4];");
  expect_finding(
      FindingKind::out_of_bounds,
      {"memory-out-of-bounds", {{"access", "read"}, {"element", -1}, {"name", "output"}}});
}

TEST_F(Memory, AnAccessThatStraddlesTheEndIsOutOfBounds) {
  run("ld.v2.u32 {%r0, %r1}, [%buffer+8];", 3);
  expect_finding(FindingKind::out_of_bounds,
                 {"memory-out-of-bounds", {{"elements", 1}, {"size", 8}}});
}

TEST_F(Memory, ASharedArrayCannotBeOverrunIntoItsNeighbour) {
  declarations = ".shared .u32 _ZZ4testvE5first[4]; .shared .u32 second[4];";
  run("st.shared.u32 [second], 1; st.shared.u32 [_ZZ4testvE5first+16], 1;");
  expect_finding(FindingKind::out_of_bounds,
                 {"memory-out-of-bounds", {{"element", 4}, {"name", "first"}}});
  EXPECT_EQ(kernel->static_shared_bytes, 32U);
}

TEST_F(Memory, DynamicSharedArraysAreOneAndHaveTheLaunchsSize) {
  declarations = ".extern .shared .align 4 .b8 a[]; .extern .shared .align 4 .b8 b[];";
  const char* body = "st.shared.u32 [a+4], 7; ld.shared.u32 %out, [b+4];";
  run(body);
  expect_finding(FindingKind::out_of_bounds,
                 {"name-dynamic-shared-array", {{"name", "a"}, {"bytes", 0}}});
  config.dynamic_shared_bytes = 8;
  run(body);
  expect_everywhere(7);
}

TEST_F(Memory, ALocalArrayCannotBeOverrunIntoItsNeighbour) {
  run(std::string(kTwoLocals) + "st.u32 [%rd1+8], 5; ld.u32 %out, [%SP+28];");
  expect_everywhere(5);
  run(std::string(kTwoLocals) + "st.u32 [%rd0+20], 5;");
  expect_finding(FindingKind::out_of_bounds,
                 {"memory-out-of-bounds", {{"element", 5}, {"bytes", 20}}});
}

TEST_F(Memory, APointerIntoAFinishedCallIsDangling) {
  declarations = ".func (.reg .b64 r) leak() { .local .u32 own; mov.u64 r, own; }";
  run("call (%rd0), leak, (); ld.u32 %out, [%rd0];");
  expect_finding(FindingKind::use_after_free, {"memory-returned-local"});
}

TEST_F(Memory, MisalignedVectorsFault) {
  EXPECT_EQ(run("ld.v2.u32 {%r0, %r1}, [%buffer+4];", 8), End::misaligned);
  expect_finding(FindingKind::misaligned, {"memory-misaligned", {{"size", 8}, {"byte", 4}}});
}

TEST_F(Memory, BadPointersAreToldApart) {
  const int on_host = 0;
  read_through(reinterpret_cast<std::uintptr_t>(&on_host));
  expect_finding(FindingKind::host_pointer, {"memory-host-pointer"});
  read_through(0);
  expect_finding(FindingKind::host_pointer, {"memory-null-pointer"});
  read_through(0xCDCD'CDCD'CDCD'CDCD);
  expect_finding(FindingKind::out_of_bounds, {"memory-wild-pointer"});
  Allocation& buffer = *device.allocate(16, MemoryKind::device, {});
  device.release(buffer, {});
  EXPECT_NE(device.allocate(16, MemoryKind::device, {})->address, buffer.address);
  read_through(buffer.address);
  expect_finding(FindingKind::use_after_free, {"memory-freed", {{"bytes", 16}}});
}

TEST_F(Memory, HostMemoryIsReachableOnlyWhileItIsRegistered) {
  std::uint32_t on_host = 0;
  Allocation& registered = *device.adopt_host_memory(&on_host, sizeof on_host, {});
  EXPECT_EQ(read_through(registered.address), End::completed);
  device.release(registered, {});
  EXPECT_EQ(read_through(registered.address), End::illegal_address);
}

TEST_F(Memory, FreeingMakesRoom) {
  EXPECT_EQ(device.allocate(kMemoryBytes + 1, MemoryKind::device, {}), nullptr);
  declarations =
      ".extern .func (.reg .b64 p) malloc(.reg .b64 n); .extern .func free(.reg .b64 p);";
  config.heap_bytes = 100;
  run(R"(mov.u64 %rd0, 60;  call (%rd1), malloc, (%rd0);  call (%rd2), malloc, (%rd0);
         setp.ne.u64 %p0, %rd2, 0;  @%p0 trap;
         call free, (%rd1);  call (%rd2), malloc, (%rd0);  st.u32 [%rd2+56], 1;
         .loc 1 12 1
         call free, (%rd1);)");
  expect_finding(FindingKind::use_after_free,
                 {"free-twice-in-kernel", {{"file", "test.cu"}, {"line", 10}}}, 12);
}

TEST_F(Memory, AFaultInLibraryCodeLeadsBackToTheUsersLine) {
  declarations = ".func helper(.reg .b64 p) { .loc 2 500 1\n st.u32 [p+4], 1; }";
  run(".loc 1 11 1\n call helper, (%buffer);");
  expect_finding(FindingKind::out_of_bounds, {"memory-out-of-bounds", {{"element", 1}}}, 11);
  run(R"(.loc 2 30 2, function_name f, inlined_at 1 12 5
         .loc 2 40 2, function_name g, inlined_at 2 30 2
         st.u32 [%buffer+4], 1;)");
  expect_finding(FindingKind::out_of_bounds, {"memory-out-of-bounds", {{"element", 1}}}, 12);
}

TEST_F(Memory, AtomicsApplyLaneByLane) {
  declarations = ".global .u32 cell;";
  run("atom.global.add.u32 %out, [cell], 2;", 48, 2);
  expect_output([](unsigned i) { return 2 * i; });
  run("atom.inc.u32 %out, [cell], 4;", 32);
  expect_output([](unsigned i) { return i % 5; });
  run("add.u32 %r0, %thread, 1; atom.cas.b32 %out, [cell], %thread, %r0;", 32);
  expect_output([](unsigned i) { return i; });
  run("neg.s32 %r0, %thread; red.min.s32 [cell], %r0; ld.u32 %out, [cell];", 32);
  expect_everywhere(-31U);
}

}  // namespace
}  // namespace warpbook::sim
