#include "runtime/kernels/launcher.hpp"

#include <cstring>

#include "runtime/kernels/launch_limits.hpp"

namespace warpbook::sim::cudart {

Work Launcher::work(const LaunchRequest& request) {
  return work(modules.function(request.function), request);
}

Work Launcher::work(const Function& function, const LaunchRequest& request) {
  const Kernel& kernel = *function.kernel;
  check_launch(function, request, conditions.gpu, call);
  require(request.arguments != nullptr || kernel.parameters.empty());

  const auto launch = std::make_shared<Launch>();
  launch->function = request.function;
  launch->kernel = &kernel;
  launch->site = call.site();
  LaunchConfig& config = launch->config;
  config.grid = shape_of(request.grid);
  config.block = shape_of(request.block);
  config.dynamic_shared_bytes = static_cast<std::uint32_t>(request.shared_bytes);
  const std::optional<Dim3> cluster = request.cluster ? request.cluster : kernel.cluster;
  config.cluster = cluster.value_or(Dim3{});
  config.has_explicit_cluster = cluster.has_value();
  config.cooperative = request.cooperative;
  config.interleaved = conditions.trial.options.interleaved;
  config.step_limit = conditions.step_limit;
  config.order = conditions.order;
  config.stack_bytes = conditions.device.limits[cudaLimitStackSize];
  config.cores = conditions.cores;
  config.heap_bytes = conditions.device.limits[cudaLimitMallocHeapSize];
  config.serial = next_handle();
  config.multiprocessors = conditions.gpu.properties().multiProcessorCount;
  config.occupancy = conditions.gpu.occupancy(static_cast<int>(config.block.volume()),
                                              kernel.static_shared_bytes + request.shared_bytes,
                                              static_cast<int>(kernel.registers));
  if (const auto& estimate = conditions.estimate;
      estimate && (estimate->whole_program || conditions.trial.running)) {
    const bool may_skip = estimate->skips_blocks && !request.cooperative;
    config.sampling = may_skip ? Sampling::spread : Sampling::alongside;
  }
  config.parameters.resize(kernel.parameter_bytes);
  for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
    const auto [offset, size] = kernel.parameters[i];
    launch->arguments.push_back(
        std::memcpy(config.parameters.data() + offset, request.arguments[i], size));
  }
  return {cudaGraphNodeTypeKernel, [this, launch] { run(*launch); },
          call.action({.kind = WarpbookSimStepKind::kernel,
                       .name = kernel.name,
                       .claims = host_memory_claims(config.parameters)}),
          launch};
}

// Which bytes a kernel uses is known only once it has run.
std::vector<Claim> Launcher::host_memory_claims(const std::vector<std::byte>& parameters) {
  std::vector<Claim> claims;
  for (std::size_t at = 0; at + sizeof(void*) <= parameters.size(); at += sizeof(void*)) {
    const void* pointer = nullptr;
    std::memcpy(static_cast<void*>(&pointer), &parameters[at], sizeof pointer);
    buffers.claim_if_on_host(pointer, claims);
  }
  buffers.claim_managed(claims);
  modules.claim_managed(claims);
  return claims;
}

}  // namespace warpbook::sim::cudart
