// Small tools for work on the GPU.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>

#include "timer/channel.hpp"

namespace warpbook::timer {

void require(cudaError_t status);
int gpu_attribute(cudaDeviceAttr attribute);

// Named arrays that keep their addresses from run to run, so that a remembered answer is stale.
class Memory {
 public:
  template <class T>
  T* array(const std::string& name, std::size_t size) {
    return static_cast<T*>(bytes(name, size * sizeof(T)));
  }

 private:
  void* bytes(const std::string& name, std::size_t size);

  std::map<std::pair<std::string, std::size_t>, void*> arrays_;
};

template <class Action>
__global__ void for_each_kernel(std::size_t size, Action action) {
  const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
  for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += stride) action(i);
}

// Calls action(i) on the GPU for each i below `size`.
template <class Action>
void for_each(std::size_t size, Action action) {
  constexpr std::size_t kThreads = 128, kMostBlocks = 8192;
  for_each_kernel<<<std::min(size / kThreads + 1, kMostBlocks), kThreads>>>(size, action);
  require(cudaGetLastError());
}

template <class T>
T fetch(const T* on_device) {
  T value;
  require(cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

}  // namespace warpbook::timer
