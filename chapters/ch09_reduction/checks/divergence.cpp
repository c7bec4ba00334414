#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Divergence, sum_sizes());

TEST_P(Divergence, AddsEveryValue) {
  const int n = GetParam();
  const Result result =
      expect_sum(n, "Follow one value through the rounds. Does it reach sums[0], exactly once?");
  require_a_thread_for_each(n, result);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
