// Comparing a buffer with the CPU's result. A difference ends the case.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "harness/buffer.hpp"
#include "harness/mismatch.hpp"
#include "harness/settings.hpp"
#include "harness/words.hpp"

namespace warpbook {

// An element may be off by `absolute + relative * |expected|`, plus its own entry of `each`.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
  std::vector<double> each = {};
};

namespace detail {

void require_same_size(std::size_t actual, std::size_t expected);
void conclude(const Mismatch& mismatch, const Text& advice);

// How many elements lie before the first stretch with a wrong one. The inner loop has no early
// exit, so that it is vectorised.
template <class Judge>
std::size_t surely_right(std::size_t size, Judge& accepts) {
  constexpr std::size_t kStretch = 4096;
  for (std::size_t begin = 0; begin < size; begin += kStretch) {
    const std::size_t end = std::min(begin + kStretch, size);
    unsigned wrong = 0;
    for (std::size_t i = begin; i < end; ++i) wrong += accepts(i) ? 0 : 1;
    if (wrong != 0) return begin;
  }
  return size;
}

}  // namespace detail

// `accepts(i)` judges element i; `expected` is what a failure shows. Use it where several values
// are right, but accept no poison.
template <class T, class Expected, class Judge>
void expect_each(const Buffer<T>& buffer, const std::vector<Expected>& expected, Judge accepts,
                 const Text& advice = {}) {
  detail::require_same_size(buffer.size(), expected.size());
  const std::size_t right = detail::surely_right(buffer.size(), accepts);
  if (right == buffer.size() && !settings().detailed) return;
  Mismatch mismatch{buffer.info, std::vector<Cell>(buffer.size(), Cell::right),
                    [&](std::size_t i) { return show(static_cast<T>(expected[i])); },
                    [&](std::size_t i) { return show(buffer[i]); }, sizeof(T)};
  for (std::size_t i = right; i < buffer.size(); ++i) {
    if (accepts(i)) continue;
    const double error =
        std::abs(static_cast<double>(buffer[i]) - static_cast<double>(expected[i]));
    const bool is_close =
        !std::is_integral_v<T> && error <= 2e-3 * std::abs(static_cast<double>(expected[i]));
    mismatch.cells[i] = buffer[i] == poison<T>() ? Cell::never_written
                        : is_close               ? Cell::nearly_right
                                                 : Cell::wrong;
  }
  detail::conclude(mismatch, advice);
}

template <class T>
void expect_equal(const Buffer<T>& buffer, const std::vector<T>& expected,
                  const Text& advice = {}) {
  expect_each(
      buffer, expected, [&](std::size_t i) { return buffer[i] == expected[i]; }, advice);
}

// A NaN is never near anything.
template <class T, class Expected>
void expect_near(const Buffer<T>& buffer, const std::vector<Expected>& expected,
                 const Tolerance& tolerance, const Text& advice = {}) {
  if (!tolerance.each.empty()) detail::require_same_size(buffer.size(), tolerance.each.size());
  const auto accepts = [&](std::size_t i) {
    const double wanted = expected[i], got = buffer[i];
    const double own = tolerance.each.empty() ? 0 : tolerance.each[i];
    return got == wanted || std::abs(got - wanted) <=
                                tolerance.absolute + tolerance.relative * std::abs(wanted) + own;
  };
  expect_each(buffer, expected, accepts, advice);
}

}  // namespace warpbook
