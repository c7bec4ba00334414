#include "product.hpp"

namespace warpbook {
namespace {

CASES(Coalesced, any_sizes({kBudgetCase}));

TEST_P(Coalesced, Multiplies) { expect_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
