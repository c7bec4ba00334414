#pragma once

#include <cuda_runtime_api.h>

namespace warpbook::sim::cudart {

// Thrown to end a runtime call with this error.
struct Failure {
  cudaError_t error;
};

inline void require(bool holds, cudaError_t otherwise = cudaErrorInvalidValue) {
  if (!holds) throw Failure{otherwise};
}

// What a pointer argument points to.
template <class T>
T& required(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

// A kernel's error, with which most calls fail until the device is reset.
struct StickyError {
  cudaError_t error = cudaSuccess;

  [[nodiscard]] bool is_set() const { return error != cudaSuccess; }
  void throw_if_set() const { require(!is_set(), error); }
};

}  // namespace warpbook::sim::cudart
