#include "wgmma_product.hpp"

namespace warpbook {
namespace {

CASES(Wgmma, multiples_of(64, 64, {{128, 192, 128}}));

TEST_P(Wgmma, Multiplies) { expect_wgmma_product(GetParam(), Message{"ch18-which-sums"}); }

}  // namespace
}  // namespace warpbook
