#pragma once

#include <cuda_runtime_api.h>

#include <array>
#include <cstddef>

namespace warpbook::sim::cudart {

// What the program has set, until it resets the device.
struct DeviceOptions {
  unsigned flags = 0;
  cudaFuncCache cache_preference = cudaFuncCachePreferNone;
  // By cudaLimit.
  std::array<std::size_t, 7> limits{1024, std::size_t{1} << 20, std::size_t{8} << 20, 2, 2048, 64,
                                    0};
};

}  // namespace warpbook::sim::cudart
