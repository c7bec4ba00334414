#include "sums.hpp"

namespace warpbook {
namespace {

CASES(LastBlock, with_gpu_cases<int>({1, 2, 33, 256, 257, 1025, 10'007, 70'001}, {4'000'037}));

TEST_P(LastBlock, FinishesInOneLaunch) {
  const int n = GetParam();
  const Result result = expect_sum(n, Message{"ch09-one-last-block"});
  require_many_blocks_and_no_host(n, result);
  require(on_gpu() || result.launches.size() == 1,
          Message{"ch09-one-launch", {{"launches", result.launches.size()}}});
  expect_shorter_sum_after(n);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

// The budget is for a single call. At this size the grid is at its limit, even with smaller blocks.
CASES(Budget, std::vector{270'001});

TEST_P(Budget, AddsEveryValue) { expect_sum(GetParam()); }

// The simulator runs blocks in the same order every time, so this looks at the PTX in the program.
TEST_F(Case, AddsInAFixedOrder) {
  relabel(Message{"ch09-case-float-atomics"});
  require(device_code().float_atomics == 0, Message{"ch09-float-atomic"});
}

}  // namespace
}  // namespace warpbook
