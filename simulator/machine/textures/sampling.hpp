#pragma once

#include <array>
#include <cstdint>

#include "machine/textures/texture_objects.hpp"

// Which texels a fetch reads, and how much each counts. The arithmetic is an H100's, as measured.
namespace warpbook::sim {

inline constexpr int kWeightBits = 8;
inline constexpr int kWholeWeight = 1 << kWeightBits;

struct Tap {
  static constexpr std::uint64_t kBorder = 0;

  std::uint64_t address;  // Of the texel, or kBorder.
  int weight;
  bool used = true;  // Also if its weight was rounded to 0, but not if that is exact.
};

// The weights add up to kWholeWeight. Those of a filter come as squares of 2 x 2 texels, row by
// row: one for each slice of a volume and each level of a mipmap.
struct Taps {
  static constexpr unsigned kSquare = 4, kMost = 4 * kSquare;

  void add(const Tap& tap) { all[count++] = tap; }

  std::array<Tap, kMost> all;
  unsigned count = 0;
};

struct SamplePoint {
  std::array<float, 3> coordinates;  // For a cubemap, a direction.
  std::uint32_t layer;
  float level;
};

Taps sample(const TextureObject& texture, const SamplePoint& point);
// The square that a linear filter would read, whatever the texture's own filter is.
Taps gather(const TextureObject& texture, const SamplePoint& point);
// For tex1Dfetch. There is no tap outside the image.
Taps sample_at_index(const Image& image, std::uint32_t index);

}  // namespace warpbook::sim
