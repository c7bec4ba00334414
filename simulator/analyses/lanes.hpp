#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "machine/observer.hpp"

namespace warpbook::sim {

inline constexpr unsigned kMaxWarpsPerBlock = 32;

// The bits of WarpView::traced.
inline constexpr unsigned kTracedForUnwritten = 1;
inline constexpr unsigned kTracedForVolatile = 2;

// For `for (unsigned lane : EachLane{mask})`.
struct EachLane {
  LaneMask rest;

  [[nodiscard]] EachLane begin() const { return *this; }
  [[nodiscard]] static EachLane end() { return {0}; }
  unsigned operator*() const { return first_lane(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const EachLane&) const = default;
};

struct ByteRange {
  std::uint64_t offset, size;
};

// The bytes of an access whose lanes take neighbouring elements in order, with no gaps.
inline std::optional<ByteRange> contiguous_range(const MemoryAccess& access) {
  if (!access.contiguous) return std::nullopt;
  return ByteRange{access.offsets[first_lane(access.lanes)],
                   std::uint64_t{access.size} * std::popcount(access.lanes)};
}

// The low halves of the offsets, for keeping.
inline void keep_offsets(const MemoryAccess& access, PerLane<std::uint32_t>& kept) {
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    kept[lane] = static_cast<std::uint32_t>(access.offsets[lane]);
}

inline const Site& user_site(const MemoryAccess& access) {
  if (!access.site.in_library) return access.site;
  return access.warp.user_site(access.site, first_lane(access.lanes));
}

}  // namespace warpbook::sim
