#pragma once

#include <cstddef>

#include "timer/device.cuh"

namespace warpbook::timer {

// For a baseline. Only the first call, which is a warm-up, pays for CUB's temporary storage.
template <class Algorithm>
void call_cub(Algorithm algorithm) {
  static void* storage = nullptr;
  static std::size_t bytes = 0;
  if (storage == nullptr) {
    require(algorithm(nullptr, bytes));
    require(cudaMalloc(&storage, bytes));
  }
  require(algorithm(storage, bytes));
}

}  // namespace warpbook::timer
