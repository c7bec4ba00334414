#include "bf16_product.hpp"

namespace warpbook {
namespace {

// A ring of up to six stages is part full, full, and gone round. The large result has odd numbers
// of tiles both ways, for answers that take their tiles in groups.
CASES(FastBf16,
      with_large_cases<Sizes>(
          {{256, 256, 64}, {256, 256, 128}, {256, 256, 192, true}, {512, 256, 64}, {256, 256, 448}},
          {{256, 512, 256},
           {1280, 2304, 64},
           {kLongestSide, 256, 64},
           {256, kLongestSide, 64},
           {256, 256, kLongestSide}}));

TEST_P(FastBf16, Multiplies) {
  const Sizes sizes = GetParam();
  const Result result = expect_matmul_bf16(sizes);
  require_tensor_cores(result, sizes);
  // With so short a k, a tiled answer does little but store c.
  if (sizes.m == kLongestSide) require_busy_gpu(result, 3 * sizes.of_c());
}

}  // namespace
}  // namespace warpbook
