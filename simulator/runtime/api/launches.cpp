#include <array>
#include <span>
#include <utility>

#include "runtime/api/compiler_calls.hpp"
#include "runtime/api/entry.hpp"

using warpbook::FindingKind;
using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// What stands between <<< and >>>. Its call is the one that comes straight from the user's line.
struct Configuration {
  dim3 grid, block;
  size_t shared_bytes = 0;
  cudaStream_t stream = nullptr;
  HostSite site;
};

// A stack, because working out a kernel's arguments may launch another. It wraps around, so that
// entries which an exception left behind do no harm.
thread_local std::array<Configuration, 16> configurations;
thread_local unsigned configuration_count = 0;
thread_local HostSite configured_site;

void launch(Runtime& runtime, const LaunchRequest& request, cudaStream_t handle) {
  runtime.trial.count_launch();
  StreamPtr stream;
  try {
    stream = runtime.streams[handle];
  } catch (const Failure& failure) {
    runtime.call.refuse(failure.error, FindingKind::invalid_launch, {"launch-no-stream"},
                        {"launch-advice-create-stream"});
  }
  runtime.streams.submit(stream, runtime.launcher.work(request));
  if (runtime.settings.blocking_launches && !stream->capturing.capture) {
    runtime.streams.run_in_turn(stream, {});
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                     cudaStream_t stream) {
  const auto push = [&](Runtime& runtime) {
    configurations[configuration_count++ % configurations.size()] = {grid, block, shared_bytes,
                                                                     stream, runtime.call.site()};
  };
  return api(push, AfterFault::works);
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes,
                                       void* stream) {
  const auto pop = [&](Runtime&) {
    require(configuration_count > 0, cudaErrorMissingConfiguration);
    const Configuration& top = configurations[--configuration_count % configurations.size()];
    *grid = top.grid;
    *block = top.block;
    *shared_bytes = top.shared_bytes;
    *static_cast<cudaStream_t*>(stream) = top.stream;
    configured_site = top.site;
  };
  return api(pop, AfterFault::works);
}

// A kernel's handle is the address of its host function.
cudaError_t __cudaGetKernel(cudaKernel_t* kernel, const void* function) {
  *kernel = static_cast<cudaKernel_t>(const_cast<void*>(function));
  return cudaSuccess;
}

cudaError_t __cudaLaunchKernel(cudaKernel_t kernel, dim3 grid, dim3 block, void** arguments,
                               size_t shared_bytes, cudaStream_t stream) {
  return cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream);
}
// NOLINTEND(bugprone-reserved-identifier)

cudaError_t cudaGetKernel(cudaKernel_t* kernel, const void* function) {
  return api([&](Runtime& runtime) {
    runtime.modules.function(function);
    return __cudaGetKernel(&required(kernel), function);
  });
}

cudaError_t cudaLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                             size_t shared_bytes, cudaStream_t stream) {
  const auto body = [&](Runtime& runtime) {
    runtime.call.set_site(std::exchange(configured_site, {}));
    runtime.require_usable();
    launch(runtime, {function, grid, block, arguments, shared_bytes}, stream);
  };
  // It checks for itself, once it knows the line to blame.
  return api(body, AfterFault::works);
}

cudaError_t cudaLaunchCooperativeKernel(const void* function, dim3 grid, dim3 block,
                                        void** arguments, size_t shared_bytes,
                                        cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    launch(runtime, {function, grid, block, arguments, shared_bytes, true}, stream);
  });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* function,
                                void** arguments) {
  return api([&](Runtime& runtime) {
    LaunchRequest request{function, required(config).gridDim, config->blockDim, arguments,
                          config->dynamicSmemBytes};
    // The attributes not named here are hints about speed.
    for (const cudaLaunchAttribute& attribute : std::span(config->attrs, config->numAttrs)) {
      if (attribute.id == cudaLaunchAttributeCooperative) {
        request.cooperative = attribute.val.cooperative != 0;
      } else if (attribute.id == cudaLaunchAttributeClusterDimension) {
        const auto& cluster = attribute.val.clusterDim;
        request.cluster = Dim3{cluster.x, cluster.y, cluster.z};
      } else if (attribute.id == cudaLaunchAttributeProgrammaticEvent) {
        throw unsupported({"unsupported-name", {{"name", "cudaLaunchAttributeProgrammaticEvent"}}});
      }
    }
    launch(runtime, request, config->stream);
  });
}
}
