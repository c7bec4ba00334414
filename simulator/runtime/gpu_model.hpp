#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <optional>

namespace warpbook::sim::cudart {

// The simulated GPU as programs see it, with the limits of its compute capability.
class GpuModel {
 public:
  // 75 for sm_75.
  explicit GpuModel(int capability);

  [[nodiscard]] int capability() const { return properties_.major * 10 + properties_.minor; }
  [[nodiscard]] const cudaDeviceProp& properties() const { return properties_; }
  // Empty for a number that names no attribute.
  [[nodiscard]] std::optional<int> attribute(cudaDeviceAttr which) const;
  // How many such blocks fit on one multiprocessor at once.
  [[nodiscard]] int resident_blocks(int threads, std::size_t shared_bytes) const;

 private:
  cudaDeviceProp properties_{};
};

}  // namespace warpbook::sim::cudart
