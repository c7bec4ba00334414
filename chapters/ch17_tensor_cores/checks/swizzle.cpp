#include "bf16_product.hpp"

namespace warpbook {
namespace {

CASES(Swizzle, multiples_of(64, 64, {{128, 128, 128}}));

TEST_P(Swizzle, Multiplies) {
  require_tensor_cores(expect_matmul_bf16(GetParam(), Message{"ch17-same-places"}), GetParam());
}

}  // namespace
}  // namespace warpbook
