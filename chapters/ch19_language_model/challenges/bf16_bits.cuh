// The workloads hold each bf16 as its bits, which the timer can compare as a whole number.
#pragma once

#include <cuda_bf16.h>

#include "timer/run.cuh"

namespace warpbook::timer {

using Bits = unsigned short;

// Rounding to a bf16 changes a number by at most this share of it.
inline constexpr double kRounding = 0x1p-8;

__device__ inline float value_of(Bits bits) { return __uint_as_float(unsigned{bits} << 16); }

inline __nv_bfloat16* as_bf16(const Array<Bits>& array) {
  return reinterpret_cast<__nv_bfloat16*>(array.data);
}

// From -2 to 2.
inline Array<Bits> random_input(Run& run, const char* name, std::size_t size) {
  return run.input<Bits>(name, size, [random = run.random()] __device__(std::size_t i) {
    return static_cast<Bits>(__float_as_uint(2 * random.real(i)) >> 16);
  });
}

}  // namespace warpbook::timer
