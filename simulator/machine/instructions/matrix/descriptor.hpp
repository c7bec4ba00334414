#pragma once

#include <cstdint>

#include "machine/address_space.hpp"

namespace warpbook::sim {

// How wgmma finds a factor in shared memory. A line is a row of A or a column of B, and has 32
// bytes.
class MatrixDescriptor {
 public:
  explicit MatrixDescriptor(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] std::uint32_t start() const { return field(0); }
  [[nodiscard]] bool has_base_offset() const { return (bits_ >> 49 & 7) != 0; }

  // These two give the address of 16 bytes. Usually those are half of a line.
  [[nodiscard]] std::uint32_t half_of_line(unsigned line, unsigned half) const {
    const std::uint32_t along = swizzle_bytes() == 16 ? leading_bytes() : 16;
    return placed(line / 8 * stride_bytes() + line % 8 * swizzle_bytes() + half * along);
  }
  // In a transposed factor, they are element k of each of eight lines.
  [[nodiscard]] std::uint32_t across_lines(unsigned eight, unsigned k) const {
    const std::uint32_t row = swizzle_bytes(), in_a_row = row / 16;
    if (row == 16) return placed(eight * stride_bytes() + k % 8 * row + k / 8 * leading_bytes());
    return placed(eight % in_a_row * 16 + eight / in_a_row * leading_bytes() + k % 8 * row +
                  k / 8 * stride_bytes());
  }

 private:
  [[nodiscard]] std::uint32_t field(unsigned shift) const { return (bits_ >> shift & 0x3FFF) << 4; }
  [[nodiscard]] std::uint32_t leading_bytes() const { return field(16); }
  [[nodiscard]] std::uint32_t stride_bytes() const { return field(32); }
  [[nodiscard]] std::uint32_t swizzle_bytes() const {
    return bits_ >> 62 == 0 ? 16 : 256 >> (bits_ >> 62);
  }
  [[nodiscard]] std::uint32_t placed(std::uint32_t offset) const {
    return swizzled(start() + offset, swizzle_bytes());
  }

  std::uint64_t bits_;
};

}  // namespace warpbook::sim
