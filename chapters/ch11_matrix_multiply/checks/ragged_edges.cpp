#include "product.hpp"

namespace warpbook {
namespace {

CASES(RaggedEdges, any_sizes({kBudgetCase}));

TEST_P(RaggedEdges, Multiplies) { expect_tiled_matmul(GetParam()); }

}  // namespace
}  // namespace warpbook
