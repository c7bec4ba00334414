#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/bit_ranges.hpp"
#include "core/containers.hpp"

namespace warpbook::sim {

// A bit for each byte of a buffer: has it been written?
class WrittenBytes {
 public:
  WrittenBytes() = default;
  explicit WrittenBytes(std::uint64_t size)
      : bits_(size / kWordBits + 1), size_(size), missing_(size) {}

  [[nodiscard]] bool complete() const { return missing_ == 0; }

  [[nodiscard]] std::uint64_t count(std::uint64_t offset, std::uint64_t size) const {
    if (complete()) return size;
    std::uint64_t written = 0;
    for_each_word(offset, size, [&](std::uint64_t& word, std::uint64_t mask) {
      written += std::popcount(word & mask);
    });
    return written;
  }

  void set(std::uint64_t offset, std::uint64_t size, bool written) {
    if (written && (complete() || size == size_)) {
      missing_ = 0;
      return;
    }
    if (complete()) {
      for_each_word(0, size_, [](std::uint64_t& word, std::uint64_t mask) { word = mask; });
    }
    for_each_word(offset, size, [&](std::uint64_t& word, std::uint64_t mask) {
      missing_ += std::popcount(word);
      word = written ? word | mask : word & ~mask;
      missing_ -= std::popcount(word);
    });
  }

  // The end of the run of bytes like the one at `offset`, but no later than `limit`.
  [[nodiscard]] std::uint64_t end_of_run(std::uint64_t offset, std::uint64_t limit) const {
    if (complete()) return limit;
    const std::uint64_t flip = count(offset, 1) != 0 ? ~std::uint64_t{0} : 0;
    while (offset < limit) {
      const std::uint64_t unlike = (bits_[offset / kWordBits] ^ flip) >> (offset % kWordBits);
      if (unlike != 0) return std::min(limit, offset + std::countr_zero(unlike));
      offset += kWordBits - offset % kWordBits;
    }
    return limit;
  }

 private:
  template <class Visit>
  void for_each_word(std::uint64_t offset, std::uint64_t size, Visit visit) const {
    for_each_mask(offset, size,
                  [&](std::uint64_t index, std::uint64_t mask) { visit(bits_[index], mask); });
  }

  ZeroedArray<std::uint64_t> bits_;  // They mean nothing while no byte is missing.
  std::uint64_t size_ = 0, missing_ = 0;
};

}  // namespace warpbook::sim
