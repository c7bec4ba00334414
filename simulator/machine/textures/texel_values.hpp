#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "machine/textures/image.hpp"

// From the bits that one channel of a texel holds to the 32 bits that a fetch returns. The
// arithmetic is an H100's, as measured.
namespace warpbook::sim {

struct WeightedChannel {
  std::uint32_t bits;
  int weight;
  bool used;
};

std::uint32_t channel_bits(const std::byte* texel, const TexelFormat& format, unsigned channel);

// What a texel would hold whose value is `colour`. An integer that is read as such takes its bits.
std::uint32_t border_bits(float colour, const TexelFormat& format, bool normalized);

std::uint32_t unfiltered_value(std::uint32_t bits, const TexelFormat& format, bool normalized);

// The channels are in the order of their Taps. Integers come out normalized.
std::uint32_t filtered_value(std::span<const WeightedChannel> channels, const TexelFormat& format);

}  // namespace warpbook::sim
