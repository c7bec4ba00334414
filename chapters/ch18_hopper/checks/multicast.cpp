#include "wgmma_product.hpp"

namespace warpbook {
namespace {

CASES(Multicast,
      with_large_cases<Sizes>({{256, 64, 64}, {256, 64, 192, true}, {256, 128, 128}, {768, 64, 64}},
                              {{768, 192, 320},
                               {kLongestSide, 64, 64},
                               {256, kLongestSide, 64},
                               {256, 64, kLongestSide}}));

TEST_P(Multicast, Multiplies) {
  expect_wgmma_product(GetParam(), Message{"ch18-which-share"});
  require_instruction("cp.async.bulk", "multicast", Message{"ch18-no-multicast"});
}

}  // namespace
}  // namespace warpbook
