// Inputs that depend only on the seed and the running case, on any machine.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "harness/wire/frames.hpp"

namespace warpbook {

void reseed(std::uint64_t seed, std::string_view case_name);

// Both ends are included.
std::int64_t random_between(std::int64_t low, std::int64_t high);
float random_float(float low, float high);

namespace detail {

inline constexpr std::size_t kLongestFresh = 1 << 22;

template <class T>
std::vector<T> repeated(const std::vector<T>& period, std::size_t size) {
  std::vector<T> values;
  values.reserve(size);
  while (values.size() < size) {
    values.insert(values.end(), period.begin(),
                  period.begin() + std::min(period.size(), size - values.size()));
  }
  return values;
}

}  // namespace detail

// `size` results of `draw()`. For speed a long array repeats.
template <class T, class Draw>
std::vector<T> random_array(std::size_t size, Draw draw) {
  std::vector<T> drawn(size <= detail::kLongestFresh ? size : wire::kPeriod);
  for (T& value : drawn) value = static_cast<T>(draw());
  if (drawn.size() == size) return drawn;
  return detail::repeated(drawn, size);
}

std::vector<float> random_floats(std::size_t size, float low = -8, float high = 8);

template <class T = int>
std::vector<T> random_integers(std::size_t size, std::int64_t low, std::int64_t high) {
  return random_array<T>(size, [=] { return random_between(low, high); });
}

}  // namespace warpbook
