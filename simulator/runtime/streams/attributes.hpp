#pragma once

#include <cuda_runtime_api.h>

namespace warpbook::sim::cudart {

inline constexpr int kLeastPriority = 0, kGreatestPriority = -5;

// A stream's or a kernel node's hints about speed. They are checked and kept, and change no result.
struct Attributes {
  // Each fails for an attribute that is not among these, and `set` also for a bad value.
  [[nodiscard]] cudaLaunchAttributeValue get(cudaLaunchAttributeID id) const;
  void set(cudaLaunchAttributeID id, const cudaLaunchAttributeValue& value,
           const cudaDeviceProp& gpu);

  cudaAccessPolicyWindow window = {};
  int synchronization = -1;  // A cudaSynchronizationPolicy, once it has been set.
  int priority = kLeastPriority;
  cudaLaunchMemSyncDomain domain = cudaLaunchMemSyncDomainDefault;
  cudaLaunchMemSyncDomainMap domain_map = {0, 1};
};

}  // namespace warpbook::sim::cudart
