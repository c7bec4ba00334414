#include "bf16_product.hpp"
#include "optimised_ptx.hpp"

namespace warpbook {
namespace {

CASES(MmaFragments, multiples_of(16, 16, {{112, 80, 144}}));

TEST_P(MmaFragments, Multiplies) {
  require_tensor_cores(expect_matmul_bf16(GetParam(), Message{"ch17-fragments"}), GetParam());
  if (on_gpu()) return;
  require(!uses_instruction("wmma.mma"), Message{"ch17-wmma"});
}

}  // namespace
}  // namespace warpbook
