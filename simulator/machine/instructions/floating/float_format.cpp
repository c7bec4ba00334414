#include "machine/instructions/floating/float_format.hpp"

#include <algorithm>
#include <bit>

namespace warpbook::sim {
namespace {

constexpr FloatFormat kDouble{11, 52};

double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + kDouble.bias())
                               << kDouble.fraction_bits);
}

}  // namespace

FloatFormat format_of(ptx::Type type) {
  using enum ptx::Type;
  if (type == f16 || type == f16x2) return {5, 10};
  if (type == bf16 || type == bf16x2) return {8, 7};
  if (type == tf32) return {8, 10};
  return type == f32 ? FloatFormat{8, 23} : kDouble;
}

[[gnu::noinline]] double FloatFormat::value_of(std::uint64_t bits) const {
  if (fraction_bits == kDouble.fraction_bits) return std::bit_cast<double>(bits);
  const std::uint64_t magnitude = bits & (sign() - 1), fraction = bits & (smallest_normal() - 1);
  const auto exponent = static_cast<int>(magnitude >> fraction_bits);
  double value = 0;
  if (magnitude > largest()) {
    const std::uint64_t quiet = fraction != 0 ? kDouble.smallest_normal() / 2 : 0;
    value = std::bit_cast<double>((kDouble.largest() + 1) | quiet |
                                  fraction << (kDouble.fraction_bits - fraction_bits));
  } else {
    value = static_cast<int>(exponent == 0 ? fraction : fraction + smallest_normal()) *
            power_of_two(std::max(exponent, 1) - bias() - static_cast<int>(fraction_bits));
  }
  return (bits & sign()) != 0 ? -value : value;
}

std::uint64_t FloatFormat::flushed(std::uint64_t bits) const {
  return (bits & (sign() - 1)) < smallest_normal() ? bits & sign() : bits;
}

[[gnu::noinline]] std::uint64_t FloatFormat::bits_of(double value, Rounding rounding) const {
  if (value != value) return canonical_nan();
  const bool negative = __builtin_signbit(value) != 0;
  const std::uint64_t sign_bit = negative ? sign() : 0;
  const double magnitude = __builtin_fabs(value);
  if (__builtin_isinf(value)) return sign_bit | (largest() + 1);
  const bool outward = rounding == (negative ? Rounding::down : Rounding::up);
  const bool nearest = rounding == Rounding::nearest_even || rounding == Rounding::nearest_away;

  const auto raw_exponent =
      static_cast<int>(std::bit_cast<std::uint64_t>(magnitude) >> kDouble.fraction_bits);
  const int exponent = std::max(raw_exponent - kDouble.bias(), 1 - bias());
  // In units of the last place. A carry out of the fraction goes into the exponent, as it should.
  double units = magnitude * power_of_two(static_cast<int>(fraction_bits) - exponent);
  if (rounding == Rounding::nearest_even) units = __builtin_nearbyint(units);
  if (rounding == Rounding::nearest_away) units = __builtin_round(units);
  if (outward) units = __builtin_ceil(units);
  const std::uint64_t rounded =
      (exponent + bias() - 1) * smallest_normal() + static_cast<std::int64_t>(units);
  return sign_bit | std::min(rounded, nearest || outward ? largest() + 1 : largest());
}

double sticky_sum(double a, double b) {
  const double sum = a + b, b_part = sum - a;
  const double error = (a - (sum - b_part)) + (b - b_part);
  const auto bits = std::bit_cast<std::uint64_t>(sum);
  if (error == 0 || error != error || bits % 2 != 0) return sum;
  return std::bit_cast<double>((error > 0) == (sum > 0) ? bits + 1 : bits - 1);
}

}  // namespace warpbook::sim
