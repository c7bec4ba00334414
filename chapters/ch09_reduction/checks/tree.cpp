#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Tree, sum_sizes());

TEST_P(Tree, AddsEveryValue) {
  const int n = GetParam();
  const Result result =
      expect_sum(n, "Does every value of a block find its way to sums[0], exactly once?");
  require_a_thread_for_each(n, result);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
