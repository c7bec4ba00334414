#include "bf16_product.hpp"

namespace warpbook {
namespace {

CASES(Bf16Sums,
      with_large_cases<Sizes>(
          {{1, 1, 1},
           {3, 2, 100},
           {2, 3, 4},
           {17, 15, 33},
           {9, 33, 2},
           {5, 7, 1000},
           {9, 5, 16, true},
           {131, 67, 17}},
          {{kLongestSide, 3, 5}, {3, kLongestSide, 5}, {21, 19, kLongestSide}, {1031, 1033, 3}}));

TEST_P(Bf16Sums, Multiplies) { expect_matmul_bf16(GetParam()); }

}  // namespace
}  // namespace warpbook
