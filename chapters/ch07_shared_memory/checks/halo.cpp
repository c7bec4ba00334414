#include "shared_memory.hpp"

namespace warpbook {
namespace {

constexpr int kRadius = 8;

// A last block may be shorter than the halo, as long, or just longer.
CASES(Halo,
      with_gpu_cases<int>({1, 2, 9, 33, 255, 256, 257, 263, 264, 265, 512, 1025, 10'007, 65'536},
                          {4'000'037}));

TEST_P(Halo, SumsEveryWindow) {
  const int n = GetParam();
  const auto in = input(random_values(n));
  std::vector<int> expected(n);
  for (int i = 0; i < n; ++i) {
    expected[i] = std::accumulate(in.values.begin() + std::max(i - kRadius, 0),
                                  in.values.begin() + std::min(i + kRadius + 1, n), 0);
  }
  auto out = output<int>(n);
  const Result result = call("moving_sum", in, out, n);
  expect_equal(out, expected, Message{"ch07-halo"});
  require_shared_memory(result);
}

}  // namespace
}  // namespace warpbook
