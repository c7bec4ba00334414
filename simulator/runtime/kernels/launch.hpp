#pragma once

#include <cuda_runtime_api.h>

#include <optional>
#include <vector>

#include "machine/device.hpp"

namespace warpbook::sim::cudart {

inline Dim3 shape_of(const dim3& shape) { return {shape.x, shape.y, shape.z}; }

struct LaunchRequest {
  const void* function;
  dim3 grid, block;
  void** arguments;
  std::size_t shared_bytes;
  bool cooperative = false;
  std::optional<Dim3> cluster = {};
};

// A valid launch, with its own copy of the arguments.
struct Launch {
  const void* function = nullptr;
  const Kernel* kernel = nullptr;
  LaunchConfig config;
  std::vector<void*> arguments;  // Into config.parameters.
  HostSite site;
};

}  // namespace warpbook::sim::cudart
