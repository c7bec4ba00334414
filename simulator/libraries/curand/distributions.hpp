// From random words to the values that cuRAND makes of them.
#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <type_traits>

#include "libraries/curand/sequence.hpp"

namespace warpbook::sim::libraries::curand {

template <class T>
inline constexpr int kWordsIn = sizeof(T) / sizeof(std::uint32_t);

// In (0, 1], from the words that start at `first`.
template <class T>
T uniform(const Words& words, int first = 0) {
  if constexpr (std::is_same_v<T, float>) {
    return static_cast<float>(words[first]) * 0x1p-32F + 0x1p-33F;
  } else {
    const std::uint64_t bits = words[first] ^ std::uint64_t{words[first + 1]} << 21;
    return static_cast<double>(bits) * 0x1p-53 + 0x1p-54;
  }
}

// The Box-Muller transform.
template <class T>
std::array<T, 2> normal_pair(const Words& words) {
  const T radius = std::sqrt(-2 * std::log(uniform<T>(words)));
  const T angle = 2 * std::numbers::pi_v<T> * uniform<T>(words, kWordsIn<T>);
  return {radius * std::sin(angle), radius * std::cos(angle)};
}

// Each fills `values`, from `position` in the sequence.
struct Bits {
  using Value = std::uint32_t;
  static constexpr bool kInPairs = false;

  void operator()(Sequence& sequence, std::uint64_t position, Value* values, std::size_t n) const {
    for (std::size_t i = 0; i < n; ++i) values[i] = sequence.draw(position + i, 1, false)[0];
  }
};

template <class T>
struct Uniform {
  using Value = T;
  static constexpr bool kInPairs = false;

  void operator()(Sequence& sequence, std::uint64_t position, T* values, std::size_t n) const {
    for (std::size_t i = 0; i < n; ++i) {
      values[i] = uniform<T>(sequence.draw(position + i, kWordsIn<T>, false));
    }
  }
};

template <class T>
struct Normal {
  using Value = T;
  static constexpr bool kInPairs = true;

  void operator()(Sequence& sequence, std::uint64_t position, T* values, std::size_t n) const {
    const bool counts_both = sequence.counts_both_of_a_pair();
    std::array<T, 2> pair{};
    for (std::size_t i = 0; i < n; ++i) {
      const std::size_t member = (counts_both ? position + i : i) % 2;
      if (counts_both || member == 0) {
        const Words words =
            sequence.draw(position + (counts_both ? i : i / 2), 2 * kWordsIn<T>, true);
        if (member == 0 || i == 0) pair = normal_pair<T>(words);
      }
      const T value = std::fma(pair[member], deviation, mean);
      values[i] = logarithmic ? std::exp(value) : value;
    }
  }

  T mean, deviation;
  bool logarithmic = false;
};

}  // namespace warpbook::sim::libraries::curand
