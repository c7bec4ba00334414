#include "transpose.hpp"

namespace warpbook {
namespace {

CASES(BankConflicts, matrix_shapes());

TEST_P(BankConflicts, MovesEveryElement) { expect_transposes_through_tile(GetParam()); }

}  // namespace
}  // namespace warpbook
