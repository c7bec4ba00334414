#include "timer/device.cuh"

namespace warpbook::timer {

void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  throw Failure{"fault", std::string(cudaGetErrorName(status)) + ": " + cudaGetErrorString(status)};
}

int card_attribute(cudaDeviceAttr attribute) {
  int value = 0;
  require(cudaDeviceGetAttribute(&value, attribute, 0));
  return value;
}

void* Memory::bytes(const std::string& name, std::size_t size) {
  void*& array = arrays_[{name, size}];
  if (array != nullptr) return array;
  const cudaError_t status = cudaMalloc(&array, size);
  if (status == cudaErrorMemoryAllocation) {
    throw Failure{"error", "the GPU has no room for the " + std::to_string(size >> 20) +
                               " MiB of " + name + ". Close what else is using it."};
  }
  require(status);
  return array;
}

}  // namespace warpbook::timer
