#include "harness/check.hpp"

namespace warpbook {
namespace {

std::vector<int> scale_on_cpu(std::vector<int> values, int factor) {
  for (int& value : values) value *= factor;
  return values;
}

CASES(Sizes, awkward_sizes());

TEST_P(Sizes, ScalesEveryElement) {
  const int n = GetParam();
  const int factor = static_cast<int>(random_between(2, 9));
  const auto in = input(random_integers(n, -1000, 1000));
  auto out = output<int>(n);
  call("scale", in, out, factor, n);
  expect_equal(out, scale_on_cpu(in.values, factor));
}

}  // namespace
}  // namespace warpbook
