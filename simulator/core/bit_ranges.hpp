#pragma once

#include <algorithm>
#include <cstdint>

namespace warpbook::sim {

inline constexpr std::uint64_t kWordBits = 64;

// For a table with a bit for each byte: calls `visit(index, mask)` for each word that has some of
// these bytes.
template <class Visit>
void for_each_mask(std::uint64_t offset, std::uint64_t size, Visit visit) {
  while (size != 0) {
    const std::uint64_t first = offset % kWordBits;
    const std::uint64_t count = std::min(size, kWordBits - first);
    visit(offset / kWordBits, ~std::uint64_t{0} >> (kWordBits - count) << first);
    offset += count;
    size -= count;
  }
}

}  // namespace warpbook::sim
