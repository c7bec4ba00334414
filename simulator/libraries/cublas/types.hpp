// cuBLAS's enumerations, with the values of cublas_api.h.
#pragma once

#include <library_types.h>

#include "libraries/entry.hpp"

namespace warpbook::sim::libraries::cublas {

enum class Status {
  success = 0,
  not_initialized = 1,
  alloc_failed = 3,
  invalid_value = 7,
  arch_mismatch = 8,
  mapping_error = 11,
  execution_failed = 13,
  internal_error = 14,
  not_supported = 15,
  license_error = 16,
};
enum class Operation { none, transpose, conjugate_transpose };
enum class Fill { lower, upper };
enum class Diagonal { non_unit, unit };
enum class Side { left, right };
enum class PointerMode { host, device };
enum class ComputeType {
  // Before CUDA 11 it was a cudaDataType.
  old_f32 = CUDA_R_32F,
  old_f64 = CUDA_R_64F,
  old_f16 = CUDA_R_16F,
  old_i32 = CUDA_R_32I,
  f16 = 64,
  f16_pedantic = 65,
  f32 = 68,
  f32_pedantic = 69,
  f64 = 70,
  f64_pedantic = 71,
  i32 = 72,
  i32_pedantic = 73,
  f32_fast_f16 = 74,
  f32_fast_bf16 = 75,
  f32_fast_tf32 = 77,
};

using Handle = void*;
// Arguments of any element type. A call knows which type its name stands for.
using Data = const void*;

// What a handle stands for.
struct Context {
  cudaStream_t stream = nullptr;
  PointerMode pointer_mode = PointerMode::host;
  int math_mode = 0, atomics_mode = 0;
};

}  // namespace warpbook::sim::libraries::cublas
