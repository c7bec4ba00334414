#include "harness/check.hpp"

namespace warpbook {
namespace {

// Registers or shared memory could meet the budget too, so this looks at the PTX in the program.
void require_constant_memory() {
  if (on_gpu()) return;
  require(device_code().constant_reads > 0, Message{"ch07-no-constant-memory"});
}

CASES(ConstantFilter,
      with_gpu_cases<int>({1, 2, 33, 255, 256, 257, 1025, 16'384, 20'011}, {1'000'003}));

TEST_P(ConstantFilter, MixesEveryPixel) {
  const int n = GetParam();
  const auto weights = input(random_floats(16, -2, 2)).on_host();
  auto pixels = in_out(random_floats(std::size_t{4} * n, 0, 1))
                    .with_channels({"red", "green", "blue", "alpha"});

  // In any order, each of the four terms is rounded at most four times, by 2^-24 of the value so
  // far. A fifth rounding's worth covers the errors of the errors.
  std::vector<double> expected(pixels.size());
  Tolerance tolerance{.each = expected};
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    for (std::size_t k = 0; k < 4; ++k) {
      const double term = double{weights[i % 4 * 4 + k]} * pixels[i - i % 4 + k];
      expected[i] += term;
      tolerance.each[i] += 5 * 0x1p-24 * std::abs(term);
    }
  }
  call("apply_filter", pixels, n, weights);
  expect_near(pixels, expected, tolerance, Message{"ch07-all-weights"});
  require_constant_memory();
}

}  // namespace
}  // namespace warpbook
