#include "grids.hpp"

namespace warpbook {
namespace {

CASES(Jobs, with_gpu_cases<Job>({{4, {1, 4}},
                                 {10, {1, 4}},
                                 {10, {2, 2}},
                                 {3, {2, 4}},
                                 {7, {1, 1}},
                                 {100, {3, 5}},
                                 {1025, {2, 32}},
                                 {10'007, {7, 96}}},
                                {{4'000'037, {64, 256}}}));

TEST_P(Jobs, AnyGridReachesEveryElementOnce) {
  const auto [n, grid] = GetParam();
  const std::vector<int> before = random_integers(n, 0, 99);
  auto ages = in_out(before);
  const Result result = launch("birthday", grid.configuration(), ages, n);
  expect_equal(ages, tabulate({n}, [&](int i, int, int) { return before[i] + 1; }),
               Message{"ch02-grid-size", {{"threads", grid.size()}, {"elements", n}}});
  require_spread(result, kAccessesPerElement * divide_up(n, grid.size()));
}

}  // namespace
}  // namespace warpbook
