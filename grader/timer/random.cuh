#pragma once

#include <cstddef>
#include <cstdint>

namespace warpbook::timer {

// An endless random array. Its elements are computed, so a check needs no copy of an input.
class Random {
 public:
  explicit Random(std::uint64_t seed) : key_(mixed(seed)) {}

  [[nodiscard]] __host__ __device__ std::uint64_t bits(std::size_t i) const {
    return mixed(key_ + i * 0x9e3779b97f4a7c15);
  }
  // From -1 to 1, with all of a float's digits.
  [[nodiscard]] __host__ __device__ float real(std::size_t i) const {
    return static_cast<float>(static_cast<std::int32_t>(bits(i))) * 0x1p-31F;
  }
  // Both ends are included.
  [[nodiscard]] __host__ __device__ int between(std::size_t i, int low, int high) const {
    return low + static_cast<int>((bits(i) >> 32) * (high - low + 1) >> 32);
  }

 private:
  // The finishing step of the SplitMix64 generator.
  __host__ __device__ static std::uint64_t mixed(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t key_;
};

}  // namespace warpbook::timer
