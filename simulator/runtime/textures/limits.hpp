#pragma once

#include <cuda_runtime_api.h>

#include <optional>

// The largest textures and surfaces, which are an H100's for every compute capability.
namespace warpbook::sim::cudart {

inline constexpr int kMaxLinearTexels = 1 << 28;

void set_texture_limits(cudaDeviceProp& properties);
// Empty for an attribute that is about something else.
std::optional<int> texture_limit(cudaDeviceAttr attribute);

}  // namespace warpbook::sim::cudart
