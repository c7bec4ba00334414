#include "runtime/kernels/launch_limits.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class LaunchLimitsTest : public PartTest {
 protected:
  cudaError_t launch(dim3 grid, dim3 block, std::size_t shared_bytes = 0,
                     bool cooperative = false) {
    const LaunchRequest request{nullptr, grid, block, nullptr, shared_bytes, cooperative};
    return error_of([&] { check_launch(function, request, gpu, call); });
  }

  const GpuModel gpu{75};
  Kernel kernel;
  Function function{nullptr, "kernel", &kernel};
};

TEST_F(LaunchLimitsTest, TheLargestShapesPassAndOneMoreIsAFinding) {
  EXPECT_EQ(launch({2147483647, 65535, 65535}, {16, 1, 64}), cudaSuccess);
  EXPECT_NE(launch(0, 1), cudaSuccess);
  EXPECT_NE(launch({1, 65536}, 1), cudaSuccess);
  EXPECT_NE(launch(1, {33, 32}), cudaSuccess);
  EXPECT_NE(launch(1, {1, 1, 65}), cudaSuccess);
  EXPECT_EQ(findings.kinds, std::vector(4, FindingKind::invalid_launch));
}

TEST_F(LaunchLimitsTest, StaticSharedMemoryLeavesLessForDynamicUntilTheLimitIsRaised) {
  kernel.static_shared_bytes = 40 << 10;
  EXPECT_EQ(launch(1, 1, 8 << 10), cudaSuccess);
  EXPECT_EQ(launch(1, 1, 9 << 10), cudaErrorInvalidValue);
  function.max_dynamic_shared_bytes = 9 << 10;
  EXPECT_EQ(launch(1, 1, 9 << 10), cudaSuccess);
}

TEST_F(LaunchLimitsTest, ACooperativeGridMustBeResident) {
  EXPECT_EQ(launch(4 * kMultiprocessors, 256, 0, true), cudaSuccess);
  EXPECT_EQ(launch(4 * kMultiprocessors + 1, 256, 0, true), cudaErrorCooperativeLaunchTooLarge);
}

}  // namespace
}  // namespace warpbook::sim::cudart
