#include "runtime/kernels/launch_limits.hpp"

#include <algorithm>

#include "machine/wording.hpp"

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
                                const std::string& problem, const std::string& advice) {
  call.refuse(error, FindingKind::invalid_launch,
              "`" + kernel.name + "` never ran: " + problem + ".", advice);
}

bool exceeds(const Dim3& shape, const int* limits) {
  return std::int64_t{shape.x} > limits[0] || std::int64_t{shape.y} > limits[1] ||
         std::int64_t{shape.z} > limits[2];
}

void check_shape(const Kernel& kernel, const Dim3& grid, const Dim3& block,
                 const cudaDeviceProp& limits, Call& call) {
  const auto its_grid = [&] { return "its grid has " + shape_text(grid) + " blocks"; };
  const auto its_block = [&] { return "its blocks have " + shape_text(block) + " threads"; };
  if (grid.volume() == 0) {
    refuse_launch(call, kBadShape, kernel, its_grid(),
                  "Round the number of blocks up, and skip the launch when there is no work.");
  }
  if (block.volume() == 0) {
    refuse_launch(call, kBadShape, kernel, its_block(),
                  "Every dimension of a block must be at least 1.");
  }
  const bool too_deep = std::int64_t{block.z} > limits.maxThreadsDim[2];
  if (exceeds(block, limits.maxThreadsDim) ||
      block.volume() > std::uint64_t(limits.maxThreadsPerBlock)) {
    refuse_launch(
        call, kBadShape, kernel,
        its_block() + ", and the limit is 1024" + (too_deep ? " in all and 64 along z" : ""),
        "Use smaller blocks and more of them. The order is <<<blocks, threads>>>.");
  }
  if (exceeds(grid, limits.maxGridSize)) {
    refuse_launch(call, kBadShape, kernel,
                  its_grid() + ", and the limits are 2147483647 x 65535 x 65535",
                  "Put the long dimension along x, and check that the count is not negative.");
  }
  if (block.volume() > kernel.max_threads) {
    refuse_launch(
        call, cudaErrorInvalidValue, kernel,
        its_block() + ", and its __launch_bounds__ allow " + std::to_string(kernel.max_threads),
        "Use smaller blocks, or raise the bound.");
  }
}

void check_resources(const Function& function, const LaunchRequest& request, const GpuModel& gpu,
                     Call& call) {
  const Kernel& kernel = *function.kernel;
  const auto limit = static_cast<std::size_t>(max_dynamic_shared_bytes(function, gpu));
  if (request.shared_bytes > limit) {
    refuse_launch(call, cudaErrorInvalidValue, kernel,
                  "it asks for " + wording::count(request.shared_bytes, "byte") +
                      " of dynamic shared memory, and its limit is " + std::to_string(limit),
                  "The third launch argument is the size for one block, not for the whole grid. "
                  "cudaFuncSetAttribute can raise the limit somewhat.");
  }
  if (!request.cooperative) return;
  const Dim3 grid = shape_of(request.grid), block = shape_of(request.block);
  const std::uint64_t resident =
      gpu.properties().multiProcessorCount *
      gpu.resident_blocks(static_cast<int>(block.volume()),
                          kernel.static_shared_bytes + request.shared_bytes);
  if (grid.volume() > resident) {
    refuse_launch(call, cudaErrorCooperativeLaunchTooLarge, kernel,
                  "its " + shape_text(grid) + " blocks must all be resident, and " +
                      std::to_string(resident) + " fit on this card",
                  "Size the grid with cudaOccupancyMaxActiveBlocksPerMultiprocessor and the number "
                  "of multiprocessors.");
  }
}

}  // namespace

int max_dynamic_shared_bytes(const Function& function, const GpuModel& gpu) {
  return function.max_dynamic_shared_bytes.value_or(std::max(
      0,
      static_cast<int>(gpu.properties().sharedMemPerBlock - function.kernel->static_shared_bytes)));
}

void check_launch(const Function& function, const LaunchRequest& request, const GpuModel& gpu,
                  Call& call) {
  check_shape(*function.kernel, shape_of(request.grid), shape_of(request.block), gpu.properties(),
              call);
  check_resources(function, request, gpu, call);
}

}  // namespace warpbook::sim::cudart
