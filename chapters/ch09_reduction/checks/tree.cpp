#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Tree, sum_sizes());

TEST_P(Tree, AddsEveryValue) {
  const int n = GetParam();
  const Result result = expect_sum(n, Message{"ch09-every-value"});
  require_a_thread_for_each(n, result);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
