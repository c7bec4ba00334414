#include "runtime/memory/buffers.hpp"

#include <array>

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

using BuffersTest = PartTest;

TEST_F(BuffersTest, OnlyDeviceMemoryCountsAgainstTheCapacity) {
  char* all = allocate(kCapacity);
  EXPECT_EQ(error_of([&] { allocate(1); }), cudaErrorMemoryAllocation);
  EXPECT_NE(allocate(1, MemoryKind::pinned), nullptr);
  release(all);
  EXPECT_EQ(buffers.free_bytes(), kCapacity);
  EXPECT_TRUE(findings.kinds.empty());
}

TEST_F(BuffersTest, APointerPastTheEndIsNearItsBufferButNotHeldByIt) {
  const char* buffer = allocate(16);
  ASSERT_NE(buffers.holding(buffer + 15), nullptr);
  EXPECT_EQ(buffers.holding(buffer + 16), nullptr);
  EXPECT_EQ(buffers.near(buffer + 16), buffers.holding(buffer));
}

TEST_F(BuffersTest, EachWrongFreeHasItsOwnFinding) {
  char on_host = 0;
  char *live = allocate(16), *freed = allocate(16);
  release(freed);
  for (char* pointer : {&on_host, live + 4, freed}) {
    EXPECT_EQ(error_of([&] { buffers.to_free(pointer, false); }), cudaErrorInvalidValue);
  }
  EXPECT_EQ(error_of([&] { buffers.to_free(live, true); }), cudaErrorInvalidValue);
  EXPECT_EQ(findings.kinds,
            (std::vector{FindingKind::host_pointer, FindingKind::out_of_bounds,
                         FindingKind::use_after_free, FindingKind::device_pointer_on_host}));
}

TEST_F(BuffersTest, RegisteredMemoryIsKnownOnlyWithinItsBoundsAndUntilItIsReleased) {
  std::array<char, 64> own{};
  buffers.register_host(&own[16], 32, 0);
  EXPECT_NE(buffers.near(&own[47]), nullptr);
  EXPECT_EQ(buffers.near(&own[48]), nullptr);
  EXPECT_EQ(error_of([&] { buffers.register_host(own.data(), 17, 0); }),
            cudaErrorHostMemoryAlreadyRegistered);
  EXPECT_EQ(error_of([&] { buffers.to_unregister(&own[17]); }), cudaErrorInvalidValue);
  buffers.release(buffers.to_unregister(&own[16]), {});
  EXPECT_EQ(error_of([&] { buffers.to_unregister(&own[16]); }), cudaErrorHostMemoryNotRegistered);
}

TEST_F(BuffersTest, ExcusedAndFreedBuffersAreNoLeak) {
  allocate(8);
  buffers.excuse_live();
  release(allocate(8));
  allocate(8);
  EXPECT_EQ(buffers.report_leaks(), 1);
  EXPECT_EQ(findings.kinds, std::vector{FindingKind::leak});
}

TEST_F(BuffersTest, ATrialFailsTheChosenAllocationAlone) {
  trial.running = true;
  trial.options.failing_allocation = 2;
  for (const cudaError_t expected : {cudaSuccess, cudaErrorMemoryAllocation, cudaSuccess}) {
    EXPECT_EQ(error_of([&] { allocate(8); }), expected);
  }
  EXPECT_EQ(trial.summary.allocations, 3);
}

}  // namespace
}  // namespace warpbook::sim::cudart
