#include "runtime/launch.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <utility>

#include "machine/wording.hpp"
#include "runtime/runtime.hpp"
#include "runtime/signals.hpp"
#include "runtime/stop.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr cudaError_t kBadShape =
    CUDART_VERSION < 13000 ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue;
// A GPU's printf buffer is finite too. It keeps the newest text.
constexpr std::size_t kMaxUnflushedBytes = std::size_t{16} << 20;

std::string shape_text(const Dim3& shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y != 1 || shape.z != 1) text += " x " + std::to_string(shape.y);
  if (shape.z != 1) text += " x " + std::to_string(shape.z);
  return text;
}

[[noreturn]] void refuse_launch(cudaError_t error, const Kernel& kernel, const std::string& problem,
                                const std::string& advice) {
  refuse(error, FindingKind::invalid_launch, "`" + kernel.name + "` never ran: " + problem + ".",
         advice);
}

bool exceeds(const Dim3& shape, const int* limits) {
  return std::int64_t{shape.x} > limits[0] || std::int64_t{shape.y} > limits[1] ||
         std::int64_t{shape.z} > limits[2];
}

void check_shape(const Kernel& kernel, const Dim3& grid, const Dim3& block) {
  const cudaDeviceProp& card = runtime().card.properties();
  const auto its_grid = [&] { return "its grid has " + shape_text(grid) + " blocks"; };
  const auto its_block = [&] { return "its blocks have " + shape_text(block) + " threads"; };
  if (grid.volume() == 0) {
    refuse_launch(kBadShape, kernel, its_grid(),
                  "Round the number of blocks up, and skip the launch when there is no work.");
  }
  if (block.volume() == 0) {
    refuse_launch(kBadShape, kernel, its_block(), "Every dimension of a block must be at least 1.");
  }
  const bool too_deep = std::int64_t{block.z} > card.maxThreadsDim[2];
  if (exceeds(block, card.maxThreadsDim) ||
      block.volume() > std::uint64_t(card.maxThreadsPerBlock)) {
    refuse_launch(
        kBadShape, kernel,
        its_block() + ", and the limit is 1024" + (too_deep ? " in all and 64 along z" : ""),
        "Use smaller blocks and more of them. The order is <<<blocks, threads>>>.");
  }
  if (exceeds(grid, card.maxGridSize)) {
    refuse_launch(kBadShape, kernel, its_grid() + ", and the limits are 2147483647 x 65535 x 65535",
                  "Put the long dimension along x, and check that the count is not negative.");
  }
  if (block.volume() > kernel.max_threads) {
    refuse_launch(
        cudaErrorInvalidValue, kernel,
        its_block() + ", and its __launch_bounds__ allow " + std::to_string(kernel.max_threads),
        "Use smaller blocks, or raise the bound.");
  }
}

void check_resources(const Function& function, const LaunchRequest& request, const Dim3& grid,
                     const Dim3& block) {
  const Kernel& kernel = *function.kernel;
  const auto limit = static_cast<std::size_t>(max_dynamic_shared_bytes(function));
  if (request.shared_bytes > limit) {
    refuse_launch(cudaErrorInvalidValue, kernel,
                  "it asks for " + wording::count(request.shared_bytes, "byte") +
                      " of dynamic shared memory, and its limit is " + std::to_string(limit),
                  "The third launch argument is the size for one block, not for the whole grid. "
                  "cudaFuncSetAttribute can raise the limit somewhat.");
  }
  if (!request.cooperative) return;
  const Card& card = runtime().card;
  const std::uint64_t resident =
      card.properties().multiProcessorCount *
      card.resident_blocks(static_cast<int>(block.volume()),
                           kernel.static_shared_bytes + request.shared_bytes);
  if (grid.volume() > resident) {
    refuse_launch(cudaErrorCooperativeLaunchTooLarge, kernel,
                  "its " + shape_text(grid) + " blocks must all be resident, and " +
                      std::to_string(resident) + " fit on this card",
                  "Size the grid with cudaOccupancyMaxActiveBlocksPerMultiprocessor and the number "
                  "of multiprocessors.");
  }
}

void record_in_trial(const Launch& launch, const LaunchProfile& profile) {
  const LaunchConfig& config = launch.config;
  WarpbookSimLaunch record{{},
                           {config.grid.x, config.grid.y, config.grid.z},
                           {config.block.x, config.block.y, config.block.z},
                           launch.kernel->static_shared_bytes + config.dynamic_shared_bytes,
                           profile.busiest_thread_accesses,
                           profile.total.matrix_multiply_adds};
  launch.kernel->name.copy(record.kernel, sizeof record.kernel - 1);
  runtime().trial.launches.push_back(record);
}

// The error that sticks after such an end. Ends that a GPU would not survive stop the process.
cudaError_t conclude(const LaunchOutcome& outcome, const HostSite& site) {
  using End = LaunchOutcome::End;
  if (outcome.end == End::completed) return cudaSuccess;
  const SourceLine where = outcome.where.line != 0 ? outcome.where : site.resolve();
  const auto stopped = [&](const char* reason, cudaError_t error) {
    runtime().report.stopped(reason, where, outcome.message);
    return error;
  };
  switch (outcome.end) {
    case End::illegal_address:
      return cudaErrorIllegalAddress;
    case End::misaligned:
      return cudaErrorMisalignedAddress;
    case End::assertion:
      return stopped("assertion", cudaErrorAssert);
    case End::trap:
      return stopped("trap", cudaErrorLaunchFailure);
    case End::stack_overflow:
      return stopped("stack-overflow", cudaErrorIllegalAddress);
    case End::deadlock:
      stop_process("deadlock", where, outcome.message, kStuckStatus);
    case End::runaway:
      stop_process("runaway", where, outcome.message, kStuckStatus);
    case End::interrupted:
      report_last_words("interrupted", where, outcome.message);
      die_of_interruption();
    default:
      stop_process("unsupported", where, outcome.message, kUnsupportedStatus);
  }
}

void execute(const Launch& launch) {
  Runtime& state = runtime();
  if (state.context.fault != cudaSuccess || state.trial.options.skip_kernels) return;
  const ActivityScope scope(Activity::kernel);
  const auto start = std::chrono::steady_clock::now();
  state.report.launching(launch.site);
  const LaunchOutcome outcome = state.device.launch(*launch.kernel, launch.config);
  state.report.launching({});
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  const LaunchProfile& profile = state.analyses.last_launch();
  state.report.launched(*launch.kernel, launch.config, launch.site, elapsed.count(), profile);
  if (state.trial.running) record_in_trial(launch, profile);
  std::uint64_t lost = outcome.unprinted_bytes;
  if (state.printed.size() > kMaxUnflushedBytes) lost += std::exchange(state.printed, {}).size();
  if (lost > 0) state.report.printf_overflowed(launch.site, lost);
  state.printed += outcome.printed;
  state.context.fault = conclude(outcome, launch.site);
}

// Which bytes a kernel uses is known only once it has run.
std::vector<Claim> pinned_arguments(const std::vector<std::byte>& parameters) {
  std::vector<Claim> claims;
  for (std::size_t at = 0; at + sizeof(void*) <= parameters.size(); at += sizeof(void*)) {
    const void* pointer = nullptr;
    std::memcpy(static_cast<void*>(&pointer), &parameters[at], sizeof pointer);
    const Allocation* buffer = runtime().buffers.holding(pointer);
    if (buffer == nullptr || buffer->kind != MemoryKind::pinned) continue;
    claims.push_back(
        {.buffer = buffer, .offset = 0, .size = buffer->size, .writes = true, .whole = false});
  }
  return claims;
}

}  // namespace

int max_dynamic_shared_bytes(const Function& function) {
  return function.max_dynamic_shared_bytes.value_or(
      std::max(0, static_cast<int>(runtime().card.properties().sharedMemPerBlock -
                                   function.kernel->static_shared_bytes)));
}

Work kernel_work(const LaunchRequest& request) {
  const Function& function = runtime().modules.function(request.function);
  const Kernel& kernel = *function.kernel;
  const Dim3 grid{request.grid.x, request.grid.y, request.grid.z};
  const Dim3 block{request.block.x, request.block.y, request.block.z};
  check_shape(kernel, grid, block);
  check_resources(function, request, grid, block);
  require(request.arguments != nullptr || kernel.parameters.empty());

  const auto launch = std::make_shared<Launch>();
  launch->function = request.function;
  launch->kernel = &kernel;
  launch->site = call_site();
  LaunchConfig& config = launch->config;
  config.grid = grid;
  config.block = block;
  config.dynamic_shared_bytes = static_cast<std::uint32_t>(request.shared_bytes);
  config.cooperative = request.cooperative;
  config.crowded = runtime().trial.options.crowded;
  config.step_limit = runtime().step_limit;
  config.heap_bytes = runtime().context.limits[cudaLimitMallocHeapSize];
  config.parameters.resize(kernel.parameter_bytes);
  for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
    const auto [offset, size] = kernel.parameters[i];
    launch->arguments.push_back(
        std::memcpy(config.parameters.data() + offset, request.arguments[i], size));
  }
  return {cudaGraphNodeTypeKernel, [launch] { execute(*launch); },
          action({.kind = WarpbookSimStepKind::kernel,
                  .name = kernel.name,
                  .claims = pinned_arguments(config.parameters)}),
          launch};
}

}  // namespace warpbook::sim::cudart
