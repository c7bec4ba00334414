#include <cstdio>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// Questions about the GPU need no context, so a kernel's fault does not spoil them.
template <class Body>
cudaError_t ask_gpu(int device, Body body, const char* name = __builtin_FUNCTION()) {
  const auto checked = [&](Runtime& runtime) {
    require(device == 0, cudaErrorInvalidDevice);
    body(runtime.gpu);
  };
  return api(checked, AfterFault::works, name);
}

}  // namespace

cudaError_t cudaGetDeviceCount(int* count) {
  return ask_gpu(0, [&](const GpuModel&) { required(count) = 1; });
}

cudaError_t cudaGetDevice(int* device) {
  return ask_gpu(0, [&](const GpuModel&) { required(device) = 0; });
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* /*wanted*/) {
  return cudaGetDevice(device);
}

cudaError_t cudaSetDevice(int device) {
  return ask_gpu(device, [](const GpuModel&) {});
}

cudaError_t cudaInitDevice(int device, unsigned /*device_flags*/, unsigned /*flags*/) {
  return ask_gpu(device, [](const GpuModel&) {});
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return ask_gpu(
      device, [&](const GpuModel& gpu) { required(properties) = gpu.properties(); },
      "cudaGetDeviceProperties");
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return ask_gpu(device, [&](const GpuModel& gpu) {
    const std::optional<int> answer = gpu.attribute(attribute);
    if (!answer) throw Failure{cudaErrorInvalidValue};
    required(value) = *answer;
  });
}

cudaError_t cudaDeviceGetPCIBusId(char* text, int size, int device) {
  return ask_gpu(device, [&](const GpuModel& gpu) {
    require(size > 0);
    std::snprintf(&required(text), size, "0000:%02x:00.0", gpu.properties().pciBusID);
  });
}

cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer) {
  return ask_gpu(device | peer, [&](const GpuModel&) { required(can_access) = 0; });
}

cudaError_t cudaDriverGetVersion(int* version) {
  return ask_gpu(0, [&](const GpuModel&) { required(version) = CUDART_VERSION; });
}

cudaError_t cudaRuntimeGetVersion(int* version) { return cudaDriverGetVersion(version); }

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags <= cudaDeviceMask);
    runtime.options.flags = flags;
  });
}

cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  return api(
      [&](Runtime& runtime) { required(flags) = runtime.options.flags | cudaDeviceMapHost; });
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return api([&](Runtime& runtime) { runtime.options.set_limit(limit, value, runtime.gpu); });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return api(
      [&](Runtime& runtime) { required(value) = runtime.options.limit(limit, runtime.gpu); });
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference) {
  return api([&](Runtime& runtime) { runtime.options.cache_preference = preference; });
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference) {
  return api([&](Runtime& runtime) { required(preference) = runtime.options.cache_preference; });
}

// Banks have been four bytes wide since Maxwell, whatever is asked for.
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig /*config*/) {
  return api([](Runtime&) {});
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* config) {
  return api([&](Runtime&) { required(config) = cudaSharedMemBankSizeFourByte; });
}

cudaError_t cudaDeviceSynchronize() {
  return api([](Runtime& runtime) {
    runtime.captures.forbid_waiting_for_device();
    runtime.streams.wait_for_device();
  });
}

cudaError_t cudaDeviceReset() {
  return api([](Runtime& runtime) { runtime.reset_device(); }, AfterFault::works);
}

#if CUDART_VERSION < 13000
cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }

cudaError_t cudaThreadExit() { return cudaDeviceReset(); }
#endif

// Every launch is counted, so there is nothing to switch.
extern "C" cudaError_t cudaProfilerStart() {
  return api([](Runtime&) {});
}

extern "C" cudaError_t cudaProfilerStop() {
  return api([](Runtime&) {});
}
