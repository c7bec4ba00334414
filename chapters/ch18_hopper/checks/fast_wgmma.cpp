#include "wgmma_product.hpp"

namespace warpbook {
namespace {

// A ring of up to six stages is part full and gone round. The first large result has odd numbers of
// tiles both ways, and several for each block of an answer that launches one to a multiprocessor.
CASES(FastWgmma, with_large_cases<Sizes>({{256, 256, 64}, {256, 256, 448}, {512, 256, 64, true}},
                                         {{2304, 1792, 128},
                                          {kLongestSide, 256, 64},
                                          {256, kLongestSide, 64},
                                          {256, 256, kLongestSide}}));

TEST_P(FastWgmma, Multiplies) {
  const Sizes sizes = GetParam();
  const Result result = expect_wgmma_product(sizes, about_shape(sizes));
  // With so short a k, a tiled answer does little but store c.
  if (sizes.m == kLongestSide) require_busy_gpu(result, 3 * sizes.of_c());
}

}  // namespace
}  // namespace warpbook
