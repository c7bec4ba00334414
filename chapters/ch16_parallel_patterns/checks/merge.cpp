#include "harness/check.hpp"

namespace warpbook {
namespace {

enum class Values : std::uint8_t { spread, few, a_first, b_first };

struct Pair {
  int m, n;
  Values values = Values::spread;
};

std::string label(const Pair& pair) {
  constexpr std::array kNotes{"", ", many equal values", ", all of a first", ", all of b first"};
  return text("m = ", pair.m, ", n = ", pair.n, kNotes.at(static_cast<int>(pair.values)));
}

// From `low` to `high` exactly, in random steps.
std::vector<int> rising(int size, std::int64_t low, std::int64_t high) {
  std::vector<int> values(size);
  const std::int64_t span = high - low + 1;
  for (int i = 0; i < size; ++i) {
    values[i] = static_cast<int>(low + (i * span + random_between(0, span - 1)) / size);
  }
  if (size > 8) {
    values.front() = static_cast<int>(low);
    values.back() = static_cast<int>(high);
  }
  return values;
}

std::vector<int> side(int size, Values values, bool is_a) {
  if (values == Values::spread) return rising(size, INT_MIN, INT_MAX);
  if (values == Values::few) return rising(size, -2, 2);
  return is_a == (values == Values::a_first) ? rising(size, -900, -1) : rising(size, 0, 900);
}

CASES(Merge, with_large_cases<Pair>({{1, 1},
                                     {3, 2},
                                     {8, 8},
                                     {20, 13, Values::a_first},
                                     {13, 20, Values::b_first},
                                     {19, 22, Values::few},
                                     {1, 300},
                                     {300, 1},
                                     {512, 513},
                                     {3001, 7006, Values::few},
                                     {9001, 9002, Values::b_first},
                                     {40'001, 30'000}},
                                    {{2'100'001, 1'899'999}}));

TEST_P(Merge, IsSortedAndStable) {
  const auto [m, n, values] = GetParam();
  const auto a = input(side(m, values, true)), b = input(side(n, values, false));
  std::vector<int> merged, sources;
  for (int i = 0, j = 0; i + j < m + n;) {
    const bool takes_a = j == n || (i < m && a[i] <= b[j]);
    sources.push_back(takes_a ? i : m + j);
    merged.push_back(takes_a ? a[i++] : b[j++]);
  }
  auto out = output<int>(m + n), from = output<int>(m + n);
  call("merge_sorted", a, m, b, n, out, from);
  expect_equal(out, merged);
  expect_equal(from, sources, Message{"ch16-ties"});
}

}  // namespace
}  // namespace warpbook
