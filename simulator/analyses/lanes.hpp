#pragma once

#include <bit>
#include <cstdint>

#include "machine/observer.hpp"

namespace warpbook::sim {

inline constexpr unsigned kMaxWarpsPerBlock = 32;

// The bits of WarpView::traced.
inline constexpr unsigned kTracedForUnwritten = 1;
inline constexpr unsigned kTracedForVolatile = 2;
inline constexpr unsigned kTracedForSums = 4;

// For `for (unsigned lane : EachLane{mask})`.
struct EachLane {
  LaneMask rest;

  [[nodiscard]] EachLane begin() const { return *this; }
  [[nodiscard]] static EachLane end() { return {0}; }
  unsigned operator*() const { return first_lane(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const EachLane&) const = default;
};

// Lanes that take neighbouring elements in order, or that all take one.
struct Run {
  LaneMask lanes;
  std::uint64_t offset, size;
};

// Calls `visit` with runs that together have each lane of the access once.
template <class Visit>
void for_each_run(const MemoryAccess& access, Visit visit) {
  const std::uint64_t size = access.size;
  if (access.contiguous || access.uniform) {
    return visit(Run{access.lanes, access.offsets[first_lane(access.lanes)],
                     access.uniform ? size : size * std::popcount(access.lanes)});
  }
  if (access.quarters == Quarters::irregular) {
    for (const unsigned lane : EachLane{access.lanes}) {
      visit(Run{lane_bit(lane), access.offsets[lane], size});
    }
    return;
  }
  const std::uint64_t stride = access.quarters == Quarters::uniform ? 0 : size;
  for (unsigned begin = 0, end = kQuarterWarp; begin < kWarpSize; end += kQuarterWarp) {
    const std::uint64_t offset = access.offsets[begin], count = end - begin;
    if (end < kWarpSize && access.offsets[end] == offset + count * stride) continue;
    visit(Run{kAllLanes >> (kWarpSize - count) << begin, offset, size + (count - 1) * stride});
    begin = end;
  }
}

// The low halves of the offsets, for keeping.
inline void keep_offsets(const MemoryAccess& access, PerLane<std::uint32_t>& kept) {
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    kept[lane] = static_cast<std::uint32_t>(access.offsets[lane]);
}

// For shared memory, the offset in the block's.
inline std::uint64_t address_of(const MemoryAccess& access, unsigned lane) {
  return (access.allocation ? access.allocation->address : 0) + access.offsets[lane];
}

inline const Site& user_site(const MemoryAccess& access) {
  if (!access.site.in_library) return access.site;
  return access.warp.user_site(access.site, first_lane(access.lanes));
}

}  // namespace warpbook::sim
