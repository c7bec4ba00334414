#pragma once

#include <cstdint>

#include "ptx/type.hpp"

// Floating-point formats of any width, in software. A double holds each of their values exactly.
namespace warpbook::sim {

// The first four are in the order of .rn, .rz, .rm and .rp.
enum class Rounding : std::uint8_t { nearest_even, toward_zero, down, up, nearest_away };

struct FloatFormat {
  unsigned exponent_bits, fraction_bits;
  bool has_infinity = true;  // Without it, the top exponent has numbers and a single NaN.

  [[nodiscard]] unsigned bits() const { return 1 + exponent_bits + fraction_bits; }
  [[nodiscard]] int bias() const { return (1 << (exponent_bits - 1)) - 1; }
  [[nodiscard]] std::uint64_t sign() const { return std::uint64_t{1} << (bits() - 1); }
  [[nodiscard]] std::uint64_t smallest_normal() const { return std::uint64_t{1} << fraction_bits; }
  [[nodiscard]] std::uint64_t canonical_nan() const { return sign() - 1; }
  [[nodiscard]] std::uint64_t largest() const {
    return sign() - 1 - (has_infinity ? smallest_normal() : 1);
  }

  // These ignore the bits above the format's.
  [[nodiscard]] double value_of(std::uint64_t bits) const;
  [[nodiscard]] std::uint64_t flushed(std::uint64_t bits) const;  // Subnormals become zero.

  // Any NaN becomes the canonical one. Not for doubles.
  [[nodiscard]] std::uint64_t bits_of(double value, Rounding = Rounding::nearest_even) const;
};

// Of a floating-point type, or of each half of a packed one.
FloatFormat format_of(ptx::Type type);

inline bool is_half(ptx::Type type) { return type >= ptx::Type::f16 && type <= ptx::Type::bf16x2; }
inline bool is_packed(ptx::Type type) {
  return type == ptx::Type::f16x2 || type == ptx::Type::bf16x2;
}

// a + b, with its last bit set if it is inexact, so that rounding it again does no harm.
double sticky_sum(double a, double b);

// What .sat and .relu do.
inline double saturated(double value) { return value > 1 ? 1 : (value > 0 ? value : 0); }
inline double rectified(double value) { return value <= 0 ? 0 : value; }

// A number beats a NaN, and -0 is less than +0.
template <class T>
T extreme(bool wants_max, T a, T b) {
  if (__builtin_isnan(a)) return b;
  if (__builtin_isnan(b)) return a;
  const bool a_is_less = a < b || (a == b && __builtin_signbit(a));
  return a_is_less == wants_max ? b : a;
}

}  // namespace warpbook::sim
