#pragma once

#include "runtime/device_options.hpp"
#include "runtime/gpu_model.hpp"
#include "runtime/kernels/kernel_runner.hpp"
#include "runtime/kernels/modules.hpp"
#include "runtime/memory/buffers.hpp"

namespace warpbook::sim::cudart {

// Makes work of a request to launch a kernel.
class Launcher {
 public:
  // What decides how a kernel runs, apart from the request.
  struct Conditions {
    const GpuModel& gpu;
    const DeviceOptions& device;
    const WarpbookSimOptions& trial;
    std::uint64_t step_limit;
  };

  Launcher(const Conditions& conditions, Modules& modules, Buffers& buffers, KernelRunner& runner,
           Call& call)
      : conditions_(conditions),
        modules_(modules),
        buffers_(buffers),
        runner_(runner),
        call_(call) {}

  // A request that the GPU would refuse is a finding, and fails the call.
  Work work(const LaunchRequest& request);

 private:
  std::vector<Claim> pinned_arguments(const std::vector<std::byte>& parameters);

  Conditions conditions_;
  Modules& modules_;
  Buffers& buffers_;
  KernelRunner& runner_;
  Call& call_;
};

}  // namespace warpbook::sim::cudart
