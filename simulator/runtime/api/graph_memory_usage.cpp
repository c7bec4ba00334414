#include <cstdint>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// What has been mapped for a graph counts as used until it is trimmed.
std::uint64_t& usage_of(Runtime& runtime, int device, cudaGraphMemAttributeType attribute) {
  require(device == 0, cudaErrorInvalidDevice);
  GraphMemory::Usage& usage = runtime.graph_memory.usage;
  if (attribute == cudaGraphMemAttrUsedMemHigh) return usage.highest;
  if (attribute == cudaGraphMemAttrReservedMemHigh) return usage.highest_reserved;
  require(attribute == cudaGraphMemAttrUsedMemCurrent ||
          attribute == cudaGraphMemAttrReservedMemCurrent);
  return usage.reserved;
}

}  // namespace

cudaError_t cudaDeviceGraphMemTrim(int device) {
  return api([&](Runtime& runtime) {
    require(device == 0, cudaErrorInvalidDevice);
    runtime.graph_memory.trim();
  });
}

cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) {
  return api([&](Runtime& runtime) {
    required(static_cast<std::uint64_t*>(value)) = usage_of(runtime, device, attribute);
  });
}

// Only a high-water mark can be set, and only to 0.
cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) {
  return api([&](Runtime& runtime) {
    std::uint64_t& mark = usage_of(runtime, device, attribute);
    require(&mark != &runtime.graph_memory.usage.reserved &&
            required(static_cast<std::uint64_t*>(value)) == 0);
    mark = 0;
  });
}
