// Chapter 17's product, done by warpgroups.
#pragma once

#include "../../ch17_tensor_cores/checks/bf16_product.hpp"
#include "instructions.hpp"

namespace warpbook {

inline Result expect_wgmma_product(const Sizes& sizes, const Text& advice) {
  Result result = expect_matmul_bf16(sizes, advice);
  require_tensor_cores(result, sizes);
  if (on_gpu()) return result;
  require(uses_instruction("wgmma.mma_async") && !uses_instruction("mma.") &&
              !uses_instruction("wmma.mma"),
          Message{"ch18-no-wgmma"});
  // The simulator's registers are always up to date, so no result would show this.
  require(uses_instruction("wgmma.fence"), Message{"ch18-no-wgmma-fence"});
  return result;
}

}  // namespace warpbook
