#pragma once

#include <cublas_v2.h>

#include "timer/device.cuh"

namespace warpbook::timer {

// For a baseline. The default math mode keeps to true FP32.
inline cublasHandle_t cublas_handle() {
  static cublasHandle_t handle = nullptr;
  if (handle == nullptr && cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS)
    throw Failure{Status::error, Message{"timer-no-cublas"}};
  return handle;
}

}  // namespace warpbook::timer
