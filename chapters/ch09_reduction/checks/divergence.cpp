#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Divergence, sum_sizes());

TEST_P(Divergence, AddsEveryValue) {
  expect_sum_with_a_thread_for_each(GetParam(), Message{"ch09-follow-a-value"});
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
