#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace warpbook::sim {

inline constexpr unsigned kWarpSize = 32;
using LaneMask = std::uint32_t;
inline constexpr LaneMask kAllLanes = ~LaneMask{0};

inline constexpr unsigned kQuarterWarp = kWarpSize / 4;

template <class T>
using PerLane = std::array<T, kWarpSize>;

// Part of a row, at any address. For the few loops that compilers do not vectorise well.
template <class T, unsigned kLanes>
struct [[gnu::packed]] Slice {
  using Vector [[gnu::vector_size(kLanes * sizeof(T))]] = T;
  Vector value;
};
using FourLanes = Slice<std::uint64_t, 4>;

inline bool is_zero(const FourLanes::Vector& values) {
  const FourLanes::Vector folded = values | __builtin_shufflevector(values, values, 2, 3, 0, 1);
  return (folded[0] | folded[1]) == 0;
}

constexpr LaneMask lane_bit(unsigned lane) { return LaneMask{1} << lane; }
constexpr unsigned first_lane(LaneMask lanes) { return std::countr_zero(lanes); }

constexpr unsigned last_lane(LaneMask lanes) { return kWarpSize - 1 - std::countl_zero(lanes); }

template <class T>
constexpr PerLane<T> kLaneBits = [] {
  PerLane<T> bits{};
  for (unsigned lane = 0; lane < kWarpSize; ++lane) bits[lane] = lane_bit(lane);
  return bits;
}();

// All ones if `lane` is among `lanes`, in a form that vectorises.
template <class T>
T all_or_none(LaneMask lanes, unsigned lane) {
  return (lanes & kLaneBits<T>[lane]) == kLaneBits<T>[lane] ? ~T{0} : T{0};
}

// The lanes for which `test` holds. It is asked about all 32, so that the loop vectorises.
template <class Test>
LaneMask lanes_where(Test test) {
  LaneMask lanes = 0;
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane) lanes |= LaneMask{test(lane)} << lane;
  return lanes;
}

struct Dim3 {
  std::uint32_t x = 1, y = 1, z = 1;

  [[nodiscard]] std::uint64_t volume() const { return std::uint64_t{x} * y * z; }

  // The coordinates of the index-th element of this shape, x fastest.
  [[nodiscard]] Dim3 coordinates(std::uint64_t index) const {
    return {static_cast<std::uint32_t>(index % x), static_cast<std::uint32_t>(index / x % y),
            static_cast<std::uint32_t>(index / x / y)};
  }
  [[nodiscard]] std::uint64_t index_of(const Dim3& at) const {
    return (std::uint64_t{at.z} * y + at.y) * x + at.x;
  }
  friend auto operator<=>(const Dim3&, const Dim3&) = default;
};

}  // namespace warpbook::sim
