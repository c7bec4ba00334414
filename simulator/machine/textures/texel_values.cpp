#include "machine/textures/texel_values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "machine/instructions/floating/float_format.hpp"
#include "machine/textures/sampling.hpp"

namespace warpbook::sim {
namespace {

constexpr FloatFormat kHalfTexel{5, 10}, kSingleTexel{8, 23};

// A filter keeps this many bits below the last one of its largest texel.
constexpr int kGuardBits = 4;

bool is_signed(const TexelFormat& format) {
  return format.kind == TexelFormat::Kind::signed_integer;
}

std::int32_t integer_in(std::uint32_t bits, const TexelFormat& format) {
  const unsigned spare = 32 - 8 * format.channel_bytes;
  if (is_signed(format)) return static_cast<std::int32_t>(bits << spare) >> spare;
  return static_cast<std::int32_t>(bits << spare >> spare);
}

// The integer that stands for 1.
int full_scale(unsigned bytes, bool has_sign) {
  return (1 << (8 * bytes - (has_sign ? 1 : 0))) - 1;
}

std::uint32_t normalized_value(int value, int scale) {
  return std::bit_cast<std::uint32_t>(
      std::max(static_cast<float>(value) / static_cast<float>(scale), -1.F));
}

// A NaN keeps its payload.
std::uint32_t widened_half(std::uint32_t bits) {
  const double value = kHalfTexel.value_of(bits);
  if (std::isnan(value)) return (bits & 0x8000) << 16 | 0x7F80'0000 | (bits & 0x3FF) << 13;
  return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

// The result has 16 bits, also when the texels have 8.
std::uint32_t filtered_integers(std::span<const WeightedChannel> channels,
                                const TexelFormat& format) {
  int sum = 0;
  for (const WeightedChannel& channel : channels)
    sum += channel.weight * integer_in(channel.bits, format);
  const int scale = full_scale(2, is_signed(format));
  if (format.channel_bytes == 2) return normalized_value((sum + 128) >> 8, scale);
  // These stretch 255 * 256 or 127 * 256 to the scale.
  if (!is_signed(format)) return normalized_value(sum + ((sum + 128) >> 8), scale);
  return normalized_value(sum + (((sum >> 4) + (sum >> 12) + 4) >> 3), scale);
}

// The weighted sum of a square of texels, in a fixed point that its largest texel sets.
struct SquareSum {
  static constexpr int kNoExponent = -1000;

  double value = -0.0;
  int exponent = kNoExponent;
};

SquareSum sum_of_square(std::span<const WeightedChannel> square, const FloatFormat& format) {
  SquareSum sum;
  std::array<double, Taps::kSquare> values{};
  double largest = 0;
  for (std::size_t i = 0; i < square.size(); ++i) {
    const auto [bits, weight, used] = square[i];
    const float single = std::bit_cast<float>(format.bits() == 16 ? widened_half(bits) : bits);
    const bool weighs = weight != 0 && std::isnormal(single);
    values[i] = weighs ? single : used ? std::copysign(0.F, single) : -0.F;
    largest = std::max(largest, std::abs(values[i]));
    if (used && !std::isfinite(single)) sum.value += single;  // Whatever its weight.
  }
  double unit = 1;
  if (largest != 0) {
    sum.exponent = std::ilogb(largest);
    unit = std::ldexp(1, sum.exponent - static_cast<int>(format.fraction_bits) - kGuardBits);
  }
  for (std::size_t i = 0; i < square.size(); ++i) {
    sum.value += std::trunc(values[i] / unit) * unit * square[i].weight / kWholeWeight;
  }
  return sum;
}

std::uint32_t filtered_floats(std::span<const WeightedChannel> channels,
                              const FloatFormat& format) {
  std::array<SquareSum, Taps::kMost / Taps::kSquare> squares;
  const std::size_t count = channels.size() / Taps::kSquare;
  int exponent = SquareSum::kNoExponent;
  for (std::size_t i = 0; i < count; ++i) {
    squares[i] = sum_of_square(channels.subspan(i * Taps::kSquare, Taps::kSquare), format);
    exponent = std::max(exponent, squares[i].exponent);
  }
  // The squares meet in a sum whose point moves four bits at a time.
  const int last_bit =
      ((exponent + 3) & -4) - 3 - static_cast<int>(format.fraction_bits) - kGuardBits - kWeightBits;
  const double unit = std::ldexp(1, last_bit);
  double sum = -0.0;
  for (std::size_t i = 0; i < count; ++i) sum += std::floor(squares[i].value / unit) * unit;
  const std::uint64_t bits = format.bits_of(sum, Rounding::nearest_away);
  return format.bits() == 16 ? widened_half(bits) : format.flushed(bits);
}

}  // namespace

std::uint32_t channel_bits(const std::byte* texel, const TexelFormat& format, unsigned channel) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, texel + std::size_t{channel} * format.channel_bytes, format.channel_bytes);
  return bits;
}

std::uint32_t border_bits(float colour, const TexelFormat& format, bool normalized) {
  if (format.kind == TexelFormat::Kind::floating && format.channel_bytes == 2) {
    return kHalfTexel.bits_of(colour, Rounding::toward_zero);
  }
  if (!normalized) return std::bit_cast<std::uint32_t>(colour);
  // The colour is cut to a fixed point, scaled by 2^bits - 1 there, and rounded with ties down.
  const int bits = static_cast<int>(8 * format.channel_bytes) - (is_signed(format) ? 1 : 0);
  const auto fixed = static_cast<int>(
      std::ldexp(saturated(is_signed(format) ? std::abs(colour) : colour), bits + kGuardBits));
  const int rounded = (fixed - (fixed >> bits) + (1 << (kGuardBits - 1)) - 1) >> kGuardBits;
  return colour < 0 ? -rounded : rounded;
}

std::uint32_t unfiltered_value(std::uint32_t bits, const TexelFormat& format, bool normalized) {
  if (format.kind == TexelFormat::Kind::floating) {
    return format.channel_bytes == 2 ? widened_half(bits) : bits;
  }
  const std::int32_t value = integer_in(bits, format);
  if (!normalized) return value;
  return normalized_value(value, full_scale(format.channel_bytes, is_signed(format)));
}

std::uint32_t filtered_value(std::span<const WeightedChannel> channels, const TexelFormat& format) {
  if (format.kind != TexelFormat::Kind::floating) return filtered_integers(channels, format);
  return filtered_floats(channels, format.channel_bytes == 2 ? kHalfTexel : kSingleTexel);
}

}  // namespace warpbook::sim
