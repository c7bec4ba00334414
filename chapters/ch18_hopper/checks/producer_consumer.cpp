#include "wgmma_product.hpp"

namespace warpbook {
namespace {

// The ring is part full, gone round once, and gone round twice.
CASES(ProducerConsumer,
      with_large_cases<Sizes>(
          {{128, 256, 64}, {128, 256, 256, true}, {128, 256, 448}, {256, 512, 64}},
          {{384, 768, 128},
           {kLongestSide, 256, 64},
           {128, kLongestSide, 64},
           {128, 256, kLongestSide}}));

TEST_P(ProducerConsumer, Multiplies) {
  expect_wgmma_product(GetParam(), Message{"ch18-which-consumer"});
  require_tensor_load();
  require_instruction("setmaxnreg.dec", "", Message{"ch18-no-setmaxnreg"});
  require_instruction("setmaxnreg.inc", "", Message{"ch18-no-setmaxnreg"});
}

}  // namespace
}  // namespace warpbook
