#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Shuffle, sum_sizes());

TEST_P(Shuffle, AddsEveryValue) {
  const int n = GetParam();
  const Result result = expect_sum(n, Message{"ch09-every-lane"});
  require_a_thread_for_each(n, result);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
