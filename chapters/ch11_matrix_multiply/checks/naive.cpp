#include "product.hpp"

namespace warpbook {
namespace {

CASES(Naive, any_sizes());

TEST_P(Naive, Multiplies) { expect_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
