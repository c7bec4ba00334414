// What the workloads of ch19.fast_matvec and of its baseline have in common.
#pragma once

#include "bf16_bits.cuh"

namespace warpbook::timer {

inline constexpr std::size_t kSide = 16384, kSize = kSide * kSide, kGroup = 128;

// The baseline is credited with the same bytes, so that the rates compare as the times do.
inline Case matvec_case(void (*run)(Run&)) {
  constexpr std::size_t kBytes = kSize / 2 + kSize / kGroup * 2 + kSide * (2 + 4);
  return {"16384 x 16384", run, kBytes};
}

// Weights that are rounded to bf16 give errors of random sign. This allows 9 standard deviations.
template <class Term>
__device__ Near sum_of_row(Term term) {
  float total = 0, squares = 0;
  for (std::size_t column = 0; column < kSide; ++column) {
    const float next = term(column);
    total += next;
    squares += next * next;
  }
  return {total, 4 * kRounding * sqrtf(squares)};
}

}  // namespace warpbook::timer
