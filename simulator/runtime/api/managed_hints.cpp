#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// Managed memory has only one home here, so hints about where it should live are only checked.
namespace {

void check_hint(Runtime& runtime, const void* pointer, size_t size, int device) {
  const Allocation& buffer = required(runtime.buffers.holding(pointer));
  require(buffer.kind == MemoryKind::managed &&
          size <= buffer.address + buffer.size - address_of(pointer));
  require(device == 0 || device == cudaCpuDeviceId, cudaErrorInvalidDevice);
}

cudaError_t prefetch(const void* pointer, size_t size, int device, cudaStream_t stream) {
  const auto body = [&](Runtime& runtime) {
    check_hint(runtime, pointer, size, device);
    runtime.streams.submit(runtime.streams[stream], {});
  };
  return api(body, AfterFault::fails, "cudaMemPrefetchAsync");
}

cudaError_t advise(const void* pointer, size_t size, cudaMemoryAdvise advice, int device) {
  const bool names_device = advice == cudaMemAdviseSetPreferredLocation ||
                            advice == cudaMemAdviseSetAccessedBy ||
                            advice == cudaMemAdviseUnsetAccessedBy;
  return api(
      [&](Runtime& runtime) { check_hint(runtime, pointer, size, names_device ? device : 0); },
      AfterFault::fails, "cudaMemAdvise");
}

int device_at(const cudaMemLocation& location) {
  return location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
}

}  // namespace

#if CUDART_VERSION < 13000
cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t size, int device,
                                 cudaStream_t stream) {
  return prefetch(pointer, size, device, stream);
}

cudaError_t cudaMemAdvise(const void* pointer, size_t size, cudaMemoryAdvise advice, int device) {
  return advise(pointer, size, advice, device);
}

// CUDA 13 gave the plain names to these.
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_v2
#define cudaMemAdvise cudaMemAdvise_v2
#endif

extern "C" cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t size,
                                            cudaMemLocation location, unsigned /*flags*/,
                                            cudaStream_t stream) {
  return prefetch(pointer, size, device_at(location), stream);
}

extern "C" cudaError_t cudaMemAdvise(const void* pointer, size_t size, cudaMemoryAdvise advice,
                                     cudaMemLocation location) {
  return advise(pointer, size, advice, device_at(location));
}

#undef cudaMemPrefetchAsync
#undef cudaMemAdvise

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t size,
                                     unsigned /*flags*/) {
  return api([&](Runtime& runtime) {
    check_hint(runtime, pointer, size, 0);
    runtime.streams.submit(runtime.streams[stream], {});
  });
}
