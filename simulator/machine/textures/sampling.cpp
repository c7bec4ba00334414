#include "machine/textures/sampling.hpp"

#include <algorithm>
#include <cmath>

namespace warpbook::sim {
namespace {

constexpr int kHalfWeight = kWholeWeight / 2;
constexpr std::int64_t kOutside = -1;

// One axis of an image, as a sampler walks it.
struct Axis {
  std::int64_t size;
  AddressMode mode;

  // Where `index` leads, or kOutside for the border.
  [[nodiscard]] std::int64_t resolve(std::int64_t index) const {
    if (index >= 0 && index < size) return index;
    if (mode == AddressMode::border) return kOutside;
    if (mode == AddressMode::clamp) return index < 0 ? 0 : size - 1;
    const std::int64_t period = mode == AddressMode::wrap ? size : 2 * size;
    const std::int64_t phase = (index % period + period) % period;
    return phase < size ? phase : period - 1 - phase;
  }
};

// The two texels around a position on one axis, and the share of the second.
struct Neighbours {
  std::array<std::int64_t, 2> indices;
  int fraction;
};

// A normalized coordinate is cut to a fixed-point number before it is scaled.
double in_texels(float coordinate, const Axis& axis, bool normalized) {
  constexpr double kFar = 1 << 30;  // A float beyond this is even, so it wraps and mirrors alike.
  if (!std::isnormal(coordinate) && !std::isinf(coordinate)) return 0;
  const double near = std::clamp<double>(coordinate, -kFar, kFar);
  if (!normalized) return near;
  const double steps = 1 << (axis.size <= 8192 ? 21 : axis.size <= 65536 ? 22 : 23);
  return std::floor(near * steps) / steps * static_cast<double>(axis.size);
}

Neighbours nearest_texel(double position, const Axis& axis) {
  const std::int64_t index = axis.resolve(static_cast<std::int64_t>(std::floor(position)));
  return {{index, index}, 0};
}

// Texels have their centres at half-integers.
Neighbours texels_around(double position, const Axis& axis) {
  const auto fixed =
      static_cast<std::int64_t>(std::floor(position * kWholeWeight + 0.5)) - kHalfWeight;
  const std::int64_t first = fixed >> kWeightBits;
  const bool held = axis.mode == AddressMode::clamp && (first < 0 || first >= axis.size - 1);
  return {{axis.resolve(first), axis.resolve(first + 1)},
          held ? 0 : static_cast<int>(fixed & (kWholeWeight - 1))};
}

// A direction becomes a point of the face that it meets, and the face becomes a layer.
SamplePoint on_face(const SamplePoint& point, std::uint32_t cubes) {
  const auto [x, y, z] = point.coordinates;
  const float major = std::max({std::abs(x), std::abs(y), std::abs(z)});
  const unsigned axis = std::abs(z) == major ? 2 : std::abs(y) == major ? 1 : 0;
  const unsigned face = 2 * axis + (point.coordinates[axis] < 0 ? 1 : 0);
  const std::array<float, kCubeFaces> across{-z, z, x, x, x, -x}, down{-y, -y, z, -z, -y, -y};
  return {{(across[face] / major + 1) / 2, (down[face] / major + 1) / 2, 0},
          std::min(point.layer, cubes - 1) * kCubeFaces + face,
          point.level};
}

std::array<Neighbours, 3> neighbours_of(const Image& image, const TextureObject& texture,
                                        SamplePoint point, bool linear) {
  const Sampler& sampler = texture.sampler;
  const bool cube = is_cube(image.geometry);
  const bool normalized = sampler.normalized_coordinates || cube;
  if (cube) point = on_face(point, image.size[2] / kCubeFaces);
  const std::int64_t layer = std::min(point.layer, image.size[2] - 1);
  std::array<Neighbours, 3> found{{{}, {}, {{layer, layer}, 0}}};
  // A 1D array is a 2D one of one row, read at y = 0. A filter there takes in the border above it.
  const unsigned axes = image.geometry == Geometry::line ? 2 : axes_of(image.geometry);
  for (unsigned i = 0; i < axes; ++i) {
    Axis axis{image.size[i], sampler.address_modes[i]};
    if (!normalized && axis.mode != AddressMode::border) axis.mode = AddressMode::clamp;
    const double position = in_texels(point.coordinates[i], axis, normalized);
    found[i] = linear ? texels_around(position, axis) : nearest_texel(position, axis);
  }
  return found;
}

std::uint64_t texel_address(const Image& image, std::int64_t x, std::int64_t y, std::int64_t z) {
  if (x == kOutside || y == kOutside || z == kOutside) return Tap::kBorder;
  return image.row_address(y, z) + x * image.format.bytes();
}

int share_of(int weight, int fraction, int rounding = kHalfWeight) {
  return (weight * fraction + rounding) >> kWeightBits;
}

// The weight is split between the columns, and then within each. Ties go to the main diagonal.
void add_square(Taps& taps, const Image& image, const Neighbours& x, const Neighbours& y,
                std::int64_t z, int weight) {
  const int right = share_of(weight, x.fraction), left = weight - right;
  const int lower_left = share_of(left, y.fraction, kHalfWeight - 1);
  const int lower_right = share_of(right, y.fraction);
  const std::array weights{left - lower_left, right - lower_right, lower_left, lower_right};
  for (unsigned i = 0; i < Taps::kSquare; ++i) {
    const unsigned column = i % 2, row = i / 2;
    const bool used = (column == 0 || x.fraction != 0) && (row == 0 || y.fraction != 0);
    taps.add({texel_address(image, x.indices[column], y.indices[row], z), weights[i], used});
  }
}

void add_level(Taps& taps, const TextureObject& texture, int level, const SamplePoint& point,
               int weight) {
  const Image& image = texture.levels[level];
  const bool linear = texture.sampler.linear_filter;
  const auto [x, y, z] = neighbours_of(image, texture, point, linear);
  if (!linear && weight == kWholeWeight) {
    return taps.add({texel_address(image, x.indices[0], y.indices[0], z.indices[0]), weight});
  }
  const int behind = share_of(weight, z.fraction);
  add_square(taps, image, x, y, z.indices[0], weight - behind);
  if (behind != 0) add_square(taps, image, x, y, z.indices[1], behind);
}

// With kWeightBits bits after the point.
int fixed_level(const TextureObject& texture, float level) {
  const Sampler& sampler = texture.sampler;
  const auto fixed = [](float value) {
    return static_cast<int>(std::fmin(std::fmax(value, -64.F), 64.F) * kWholeWeight);
  };
  const int wanted =
      std::min(std::max(fixed(level) + fixed(sampler.level_bias), fixed(sampler.min_level)),
               fixed(sampler.max_level));
  return std::clamp(wanted, 0, static_cast<int>(texture.levels.size() - 1) * kWholeWeight);
}

}  // namespace

Taps sample(const TextureObject& texture, const SamplePoint& point) {
  int level = texture.levels.size() == 1 ? 0 : fixed_level(texture, point.level);
  if (!texture.sampler.linear_between_levels) level = (level + kHalfWeight) & -kWholeWeight;
  const int finer = level / kWholeWeight, fraction = level % kWholeWeight;
  Taps taps;
  add_level(taps, texture, finer, point, kWholeWeight - fraction);
  if (fraction != 0) add_level(taps, texture, finer + 1, point, fraction);
  return taps;
}

Taps gather(const TextureObject& texture, const SamplePoint& point) {
  const Image& image = texture.levels[0];
  const auto [x, y, z] = neighbours_of(image, texture, point, true);
  Taps taps;
  add_square(taps, image, {x.indices, kHalfWeight}, {y.indices, kHalfWeight}, z.indices[0],
             kWholeWeight);
  return taps;
}

Taps sample_at_index(const Image& image, std::uint32_t index) {
  Taps taps;
  if (index < image.size[0]) taps.add({texel_address(image, index, 0, 0), kWholeWeight});
  return taps;
}

}  // namespace warpbook::sim
