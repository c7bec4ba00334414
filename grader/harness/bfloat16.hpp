// What a check passes where an entry takes __nv_bfloat16.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "harness/random.hpp"
#include "harness/words.hpp"

namespace warpbook {

class BFloat16 {
 public:
  // Rounding to one changes a number by at most this share of it.
  static constexpr double kRounding = 0x1p-8;

  BFloat16() = default;
  // To the nearest, as __float2bfloat16 does.
  explicit BFloat16(double value) {
    const auto wide = std::bit_cast<std::uint32_t>(static_cast<float>(value));
    bits_ = value != value ? 0x7FFF : (wide + 0x7FFF + (wide >> 16 & 1)) >> 16;
  }

  operator float() const { return std::bit_cast<float>(std::uint32_t{bits_} << 16); }

 private:
  std::uint16_t bits_;
};

inline std::string show(BFloat16 value) { return show(static_cast<float>(value)); }

inline std::vector<BFloat16> random_bfloat16s(std::size_t size, float low = -2, float high = 2) {
  return random_array<BFloat16>(size, [=] { return random_float(low, high); });
}

}  // namespace warpbook
