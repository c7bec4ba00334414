#include "library.hpp"

namespace warpbook {
namespace {

CASES(TwoCalls, with_gpu_cases<int>({1, 2, 6, 33, 257, 1025, 10'007}, {4'000'037}));

TEST_P(TwoCalls, DropsTheRepeats) {
  const int n = GetParam();
  const auto values = input(random_integers(n, -1, 2));
  std::vector<int> expected;
  std::ranges::unique_copy(values.values, std::back_inserter(expected));

  auto kept = output<int>(n), count = output<int>(1);
  const Result result = call("drop_repeats", values, n, kept, count);
  expect_equal(count, {static_cast<int>(expected.size())}, Message{"ch14-scratch"});
  kept.values.resize(expected.size());  // The rest may hold anything.
  expect_equal(kept, expected);
  if (n > 1000) require_library_kernels(result, Message{"ch14-let-cub-select"});
}

}  // namespace
}  // namespace warpbook
