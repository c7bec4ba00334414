#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Lengths {
  int m, n;
};

std::string label(const Lengths& lengths) { return text("m = ", lengths.m, ", n = ", lengths.n); }

// The first is wider than a warp, or a race in it would draw the advice to add __syncwarp().
CASES(Wavefront, with_large_cases<Lengths>(
                     {{1, 40}, {1, 1}, {2, 3}, {5, 2}, {1, 270}, {270, 1}, {33, 32}, {131, 140}},
                     {{1500, 1499}}));

TEST_P(Wavefront, FillsTheWholeTable) {
  const auto [m, n] = GetParam();
  const auto a = input(random_integers<char>(m, 'a', 'd'));
  const auto b = input(random_integers<char>(n, 'a', 'd'));
  const Shape shape{n + 1, m + 1};
  std::vector<int> expected(shape.size());
  for (int i = 0, cell = 0; i <= m; ++i) {
    for (int j = 0; j <= n; ++j, ++cell) {
      expected[cell] = i == 0 || j == 0
                           ? i + j
                           : std::min({expected[cell - 1] + 1, expected[cell - n - 1] + 1,
                                       expected[cell - n - 2] + (a[i - 1] == b[j - 1] ? 0 : 1)});
    }
  }
  auto table = output<int>(shape.size()).shaped(shape);
  call("edit_distances", a, m, b, n, table);
  expect_equal(table, expected);
}

}  // namespace
}  // namespace warpbook
