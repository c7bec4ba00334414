#pragma once

#include "runtime/call.hpp"
#include "runtime/gpu_model.hpp"
#include "runtime/kernels/launch.hpp"
#include "runtime/kernels/modules.hpp"

namespace warpbook::sim::cudart {

std::uint32_t most_blocks_in_cluster(const Function& function, const GpuModel& gpu);
int max_dynamic_shared_bytes(const Function& function, const GpuModel& gpu);
cudaFuncAttributes attributes_of(const Function& function, const GpuModel& gpu);
// On one multiprocessor.
int active_blocks(const Function& function, const GpuModel& gpu, int threads,
                  std::size_t dynamic_shared_bytes);

// A request that the GPU would refuse is a finding, and fails the call.
void check_launch(const Function& function, const LaunchRequest& request, const GpuModel& gpu,
                  Call& call);

}  // namespace warpbook::sim::cudart
