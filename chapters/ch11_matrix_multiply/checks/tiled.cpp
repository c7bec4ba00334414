#include "product.hpp"

namespace warpbook {
namespace {

CASES(Tiled, with_gpu_cases<Sizes>({{64, 64, 64}, {64, 128, 192}, {192, 64, 128}, kBudgetCase},
                                   {{16'384, 64, 64}, {384, 640, 256}, {64, 128, 4096}}));

TEST_P(Tiled, Multiplies) { expect_tiled_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
