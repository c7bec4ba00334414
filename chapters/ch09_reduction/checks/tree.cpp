#include "sums.hpp"

namespace warpbook {
namespace {

CASES(Tree, sum_sizes());

TEST_P(Tree, AddsEveryValue) {
  expect_sum_with_a_thread_for_each(GetParam(), Message{"ch09-every-value"});
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

}  // namespace
}  // namespace warpbook
