#pragma once

#include <array>
#include <cstdint>

namespace warpbook::sim {

// What cuTensorMapEncodeTiled puts into a CUtensorMap here. Dimension 0 is the contiguous one.
struct alignas(64) TensorMap {
  static constexpr std::uint64_t kSignature = 0x7061'6d72'6f73'6e74;
  static constexpr unsigned kMostDimensions = 5;
  template <class T>
  using PerDimension = std::array<T, kMostDimensions>;

  std::uint64_t signature = kSignature;
  std::uint64_t address = 0;
  PerDimension<std::uint64_t> sizes{};
  PerDimension<std::uint64_t> strides{};  // In bytes. The first is an element's size.
  PerDimension<std::uint32_t> box{};
  std::uint32_t dimensions = 0;
  std::uint64_t swizzle_bytes = 16;  // See `swizzled`.
};
static_assert(sizeof(TensorMap) == 128);

}  // namespace warpbook::sim
