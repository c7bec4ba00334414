// What the workloads of ch19.fast_attention and of its baseline have in common.
#pragma once

#include "bf16_bits.cuh"

namespace warpbook::timer {

inline constexpr std::size_t kHeads = 32, kTokens = 4096, kHeadSize = 128;
inline constexpr std::size_t kSize = kHeads * kTokens * kHeadSize;

// Two products for half of all pairs of tokens: as many operations as one product of 4096^3.
inline Case attention_case(void (*run)(Run&)) {
  return {"32 heads of 4096 tokens", run, 4.0 * sizeof(Bits) * kSize, 2.0 * kSize * kTokens};
}

}  // namespace warpbook::timer
