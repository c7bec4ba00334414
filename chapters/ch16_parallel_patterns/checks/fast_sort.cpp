#include "harness/check.hpp"

namespace warpbook {
namespace {

using Keys = std::vector<unsigned>;

constexpr int kMostKeys = 2'100'001;

Keys random_keys(int n) { return random_integers<unsigned>(n, 0, UINT_MAX); }

Result expect_sorted(Keys unsorted, Options options = {}) {
  const auto keys = input(unsorted);
  auto sorted = output<unsigned>(keys.size());
  // In pairs of values, or its size alone would demand a kernel even of keys that are in order.
  auto scratch = output<std::uint64_t>(keys.size() + 4096);
  options.serial = keys.size() < 20'000;  // A few tiles are little to share out.
  Result result = call(options, "sort_keys", keys, sorted, static_cast<int>(keys.size()), scratch);
  std::ranges::sort(unsorted);
  expect_equal(sorted, unsorted);
  return result;
}

// Each of the last few is at the edge of a likely tile.
CASES(FastSort,
      with_large_cases<int>({1, 2, 3, 33, 257, 1023, 4097, 7681, 8192, 8449, 20'011}, {kMostKeys}));

TEST_P(FastSort, SortsRandomKeys) {
  const int n = GetParam();
  const Result result = expect_sorted(random_keys(n));
  // One block may scan the counts of small tiles, but not take a pass over the keys.
  if (n == kMostKeys) require_busy_gpu(result, std::uint64_t{32} * n);
}

enum class Order : std::uint8_t { extremes, rising, falling, equal };

struct Pattern {
  int n;
  Order order;
};

std::string label(const Pattern& pattern) {
  constexpr std::array kNames{"with many of 0 and 0xFFFFFFFF", "already sorted", "in reverse order",
                              "all equal"};
  return text("n = ", pattern.n, ", ", kNames.at(static_cast<int>(pattern.order)));
}

// In the large ones, a digit's count outgrows 16 bits.
CASES(Patterns, with_large_cases<Pattern>({{301, Order::extremes},
                                           {1001, Order::rising},
                                           {1002, Order::falling},
                                           {4003, Order::equal}},
                                          {{70'003, Order::equal}, {300'002, Order::extremes}}));

TEST_P(Patterns, AreSortedToo) {
  const auto [n, order] = GetParam();
  Keys keys = random_keys(n);
  if (order == Order::rising) std::ranges::sort(keys);
  if (order == Order::falling) std::ranges::sort(keys, std::greater{});
  if (order == Order::equal) keys = Keys(n, keys[0]);
  if (order == Order::extremes) {
    for (unsigned& key : keys) key = std::array{0U, UINT_MAX, key}.at(key % 3);
  }
  expect_sorted(keys);
}

struct Interleaved {
  int n;
};

std::string label(const Interleaved& size) {
  return text("n = ", size.n, ", with blocks interleaved");
}

CASES(Overtaking, with_large_cases<Interleaved>({{24'002}}, {{200'003}}));

// Otherwise the simulator finishes each block before the next, and nobody has far to look back.
TEST_P(Overtaking, LooksBackPastUnfinishedTiles) {
  expect_sorted(random_keys(GetParam().n), {.interleaved = true});
}

}  // namespace
}  // namespace warpbook
