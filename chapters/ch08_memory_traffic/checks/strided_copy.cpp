#include "harness/check.hpp"

namespace warpbook {
namespace {

CASES(StridedCopy,
      with_gpu_cases<int>({1, 2, 9, 33, 255, 257, 2047, 2048, 2049, 10'007, 65'536, 70'001},
                          {4'000'037}));

TEST_P(StridedCopy, CopiesEveryElement) {
  const int n = GetParam();
  const auto in = input(random_floats(n));
  auto out = output<float>(n);
  call("copy_floats", in, out, n);
  expect_equal(out, in.values);
}

}  // namespace
}  // namespace warpbook
