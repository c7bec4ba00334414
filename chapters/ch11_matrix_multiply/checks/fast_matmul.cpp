#include "product.hpp"

namespace warpbook {
namespace {

// A fast path may want whole tiles or whole float4s, so each size in turn spoils one.
CASES(FastMatmul, any_sizes({{132, 136, 20},
                             {129, 128, 16},
                             {128, 130, 16},
                             {128, 128, 19},
                             {128, 128, 12},
                             {128, 256, 8},
                             {256, 128, 32},
                             kBudgetCase}));

TEST_P(FastMatmul, Multiplies) { expect_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
