#include "runtime/kernels/launch_limits.hpp"

#include <algorithm>

#include "machine/names.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr cudaError_t kBadShape =
    CUDART_VERSION < 13000 ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue;

std::string shape_text(const Dim3& shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y != 1 || shape.z != 1) text += " x " + std::to_string(shape.y);
  if (shape.z != 1) text += " x " + std::to_string(shape.z);
  return text;
}

[[noreturn]] void refuse_launch(Call& call, cudaError_t error, const Kernel& kernel,
                                const Message& problem, const Message& advice) {
  call.refuse(error, FindingKind::invalid_launch, with(problem, {{"kernel", kernel.name}}), advice);
}

bool exceeds(const Dim3& shape, const int* limits) {
  return std::int64_t{shape.x} > limits[0] || std::int64_t{shape.y} > limits[1] ||
         std::int64_t{shape.z} > limits[2];
}

void check_shape(const Kernel& kernel, const Dim3& grid, const Dim3& block,
                 const cudaDeviceProp& limits, Call& call) {
  const auto refuse = [&](cudaError_t error, const char* problem, const char* advice) {
    refuse_launch(
        call, error, kernel,
        {problem,
         {{"grid", shape_text(grid)}, {"block", shape_text(block)}, {"limit", kernel.max_threads}}},
        {advice});
  };
  if (grid.volume() == 0) refuse(kBadShape, "launch-empty-grid", "launch-advice-round-up");
  if (block.volume() == 0) refuse(kBadShape, "launch-empty-block", "launch-advice-at-least-one");
  if (std::int64_t{block.z} > limits.maxThreadsDim[2]) {
    refuse(kBadShape, "launch-block-too-deep", "launch-advice-smaller-blocks");
  }
  if (exceeds(block, limits.maxThreadsDim) ||
      block.volume() > std::uint64_t(limits.maxThreadsPerBlock)) {
    refuse(kBadShape, "launch-block-too-large", "launch-advice-smaller-blocks");
  }
  if (exceeds(grid, limits.maxGridSize)) {
    refuse(kBadShape, "launch-grid-too-large", "launch-advice-along-x");
  }
  if (block.volume() > kernel.max_threads) {
    refuse(cudaErrorInvalidValue, "launch-over-bounds", "launch-advice-raise-bound");
  }
}

void check_cluster(const Function& function, const LaunchRequest& request, const GpuModel& gpu,
                   Call& call) {
  const Kernel& kernel = *function.kernel;
  if (!request.cluster && !kernel.cluster && !kernel.needs_cluster) return;
  const Dim3 grid = shape_of(request.grid);
  const Dim3 cluster = request.cluster.value_or(kernel.cluster.value_or(Dim3{0, 0, 0}));
  const std::uint32_t limit = most_blocks_in_cluster(function, gpu);
  const auto refuse = [&](const char* problem, const char* advice) {
    refuse_launch(
        call, cudaErrorInvalidClusterSize, kernel,
        {problem, {{"grid", shape_text(grid)}, {"cluster", shape_text(cluster)}, {"limit", limit}}},
        {advice});
  };
  if (cluster.volume() == 0 || kernel.cluster.value_or(cluster) != cluster) {
    refuse("cluster-other-size", "cluster-advice-size");
  }
  if (cluster.volume() > limit) refuse("cluster-too-large", "cluster-advice-portable");
  if (grid.x % cluster.x != 0 || grid.y % cluster.y != 0 || grid.z % cluster.z != 0) {
    refuse("cluster-does-not-divide", "cluster-advice-round-up");
  }
}

}  // namespace

std::uint32_t most_blocks_in_cluster(const Function& function, const GpuModel& gpu) {
  constexpr std::uint32_t kPortable = 8;
  if (gpu.properties().clusterLaunch == 0) return 1;
  return function.allows_large_clusters ? kMostBlocksInCluster : kPortable;
}

int max_dynamic_shared_bytes(const Function& function, const GpuModel& gpu) {
  return function.max_dynamic_shared_bytes.value_or(std::max(
      0,
      static_cast<int>(gpu.properties().sharedMemPerBlock - function.kernel->static_shared_bytes)));
}

cudaFuncAttributes attributes_of(const Function& function, const GpuModel& gpu) {
  cudaFuncAttributes attributes{};
  attributes.sharedSizeBytes = function.kernel->static_shared_bytes;
  attributes.localSizeBytes = function.kernel->local_bytes;
  attributes.numRegs = static_cast<int>(function.kernel->registers);
  attributes.maxThreadsPerBlock = std::min(static_cast<int>(function.kernel->max_threads),
                                           gpu.threads_within_registers(attributes.numRegs));
  attributes.ptxVersion = function.kernel->target;
  attributes.binaryVersion = gpu.capability();
  attributes.maxDynamicSharedSizeBytes = max_dynamic_shared_bytes(function, gpu);
  attributes.preferredShmemCarveout = function.carveout;
  const Dim3 cluster = function.kernel->cluster.value_or(Dim3{0, 0, 0});
  attributes.clusterDimMustBeSet = function.kernel->needs_cluster ? 1 : 0;
  attributes.requiredClusterWidth = static_cast<int>(cluster.x);
  attributes.requiredClusterHeight = static_cast<int>(cluster.y);
  attributes.requiredClusterDepth = static_cast<int>(cluster.z);
  attributes.nonPortableClusterSizeAllowed = function.allows_large_clusters ? 1 : 0;
  return attributes;
}

int active_blocks(const Function& function, const GpuModel& gpu, int threads,
                  std::size_t dynamic_shared_bytes) {
  require(threads > 0);
  const bool fits = threads <= gpu.properties().maxThreadsPerBlock &&
                    dynamic_shared_bytes <= size_t(max_dynamic_shared_bytes(function, gpu));
  const size_t shared_bytes = function.kernel->static_shared_bytes + dynamic_shared_bytes;
  return fits ? static_cast<int>(gpu.occupancy(threads, shared_bytes,
                                               static_cast<int>(function.kernel->registers))
                                     .blocks)
              : 0;
}

void check_launch(const Function& function, const LaunchRequest& request, const GpuModel& gpu,
                  Call& call) {
  const Kernel& kernel = *function.kernel;
  const Dim3 grid = shape_of(request.grid), block = shape_of(request.block);
  check_shape(kernel, grid, block, gpu.properties(), call);
  check_cluster(function, request, gpu, call);
  const int registers = static_cast<int>(kernel.registers);
  if (const int most = gpu.threads_within_registers(registers);
      block.volume() > std::uint64_t(most)) {
    refuse_launch(call, cudaErrorLaunchOutOfResources, kernel,
                  {"launch-too-many-registers",
                   {{"block", shape_text(block)}, {"registers", registers}, {"limit", most}}},
                  {"launch-advice-fewer-registers", {{"threads", block.volume()}}});
  }
  const auto limit = static_cast<std::size_t>(max_dynamic_shared_bytes(function, gpu));
  if (request.shared_bytes > limit) {
    refuse_launch(call, cudaErrorInvalidValue, kernel,
                  {"launch-too-much-shared", {{"bytes", request.shared_bytes}, {"limit", limit}}},
                  {"launch-advice-shared-per-block"});
  }
  if (!request.cooperative) return;
  const std::uint64_t resident =
      gpu.properties().multiProcessorCount *
      gpu.occupancy(static_cast<int>(block.volume()),
                    kernel.static_shared_bytes + request.shared_bytes, registers)
          .blocks;
  if (grid.volume() > resident) {
    refuse_launch(call, cudaErrorCooperativeLaunchTooLarge, kernel,
                  {"launch-not-resident", {{"grid", shape_text(grid)}, {"limit", resident}}},
                  {"launch-advice-occupancy"});
  }
}

}  // namespace warpbook::sim::cudart
