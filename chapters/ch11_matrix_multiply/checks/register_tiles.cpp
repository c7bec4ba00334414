#include "product.hpp"

namespace warpbook {
namespace {

CASES(RegisterTiles,
      with_gpu_cases<Sizes>({{128, 128, 32}, {128, 256, 32}, {256, 128, 96}, kBudgetCase},
                            {{1152, 2176, 32}, {384, 640, 256}, {128, 128, 4096}}));

TEST_P(RegisterTiles, Multiplies) { expect_tiled_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
