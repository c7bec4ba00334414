#include "runtime/streams/attributes.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/failure.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr int kMemorySyncDomains = 4;

bool is_valid(const cudaAccessPolicyWindow& window, const cudaDeviceProp& gpu) {
  return window.num_bytes <= static_cast<size_t>(gpu.accessPolicyMaxWindowSize) &&
         window.hitRatio >= 0 && window.hitRatio <= 1 &&
         window.missProp != cudaAccessPropertyPersisting;
}

}  // namespace

cudaLaunchAttributeValue Attributes::get(cudaLaunchAttributeID id) const {
  cudaLaunchAttributeValue value{};
  if (id == cudaLaunchAttributeAccessPolicyWindow) {
    value.accessPolicyWindow = window;
  } else if (id == cudaLaunchAttributeSynchronizationPolicy) {
    std::memcpy(&value.syncPolicy, &synchronization, sizeof value.syncPolicy);
  } else if (id == cudaLaunchAttributePriority) {
    value.priority = priority;
  } else if (id == cudaLaunchAttributeMemSyncDomain) {
    value.memSyncDomain = domain;
  } else {
    require(id == cudaLaunchAttributeMemSyncDomainMap);
    value.memSyncDomainMap = domain_map;
  }
  return value;
}

void Attributes::set(cudaLaunchAttributeID id, const cudaLaunchAttributeValue& value,
                     const cudaDeviceProp& gpu) {
  if (id == cudaLaunchAttributeAccessPolicyWindow) {
    require(is_valid(value.accessPolicyWindow, gpu));
    window = value.accessPolicyWindow;
  } else if (id == cudaLaunchAttributeSynchronizationPolicy) {
    require(value.syncPolicy >= cudaSyncPolicyAuto &&
            value.syncPolicy <= cudaSyncPolicyBlockingSync);
    synchronization = value.syncPolicy;
  } else if (id == cudaLaunchAttributePriority) {
    priority = std::clamp(value.priority, kGreatestPriority, kLeastPriority);
  } else if (id == cudaLaunchAttributeMemSyncDomain) {
    require(static_cast<unsigned>(value.memSyncDomain) <= cudaLaunchMemSyncDomainRemote);
    domain = value.memSyncDomain;
  } else {
    const cudaLaunchMemSyncDomainMap& map = value.memSyncDomainMap;
    require(id == cudaLaunchAttributeMemSyncDomainMap &&
            std::max(map.default_, map.remote) < kMemorySyncDomains);
    domain_map = map;
  }
}

}  // namespace warpbook::sim::cudart
