#include "timer/device.cuh"

namespace warpbook::timer {

void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  throw Failure{Status::fault, Message{"timer-cuda-error",
                                       {{"error", cudaGetErrorName(status)},
                                        {"description", cudaGetErrorString(status)}}}};
}

int gpu_attribute(cudaDeviceAttr attribute) {
  int value = 0;
  require(cudaDeviceGetAttribute(&value, attribute, 0));
  return value;
}

void* Memory::bytes(const std::string& name, std::size_t size) {
  void*& array = arrays_[{name, size}];
  if (array != nullptr) return array;
  const cudaError_t status = cudaMalloc(&array, size);
  if (status == cudaErrorMemoryAllocation) {
    throw Failure{
        Status::error,
        Message{"timer-no-room", {{"mebibytes", std::to_string(size >> 20)}, {"name", name}}}};
  }
  require(status);
  return array;
}

}  // namespace warpbook::timer
