#include "bf16_product.hpp"

namespace warpbook {
namespace {

CASES(WmmaTiles, multiples_of(128, 64, {{256, 256, 128}}));

TEST_P(WmmaTiles, Multiplies) {
  require_tensor_cores(expect_matmul_bf16(GetParam(), Message{"ch17-tile-corners"}), GetParam());
}

}  // namespace
}  // namespace warpbook
