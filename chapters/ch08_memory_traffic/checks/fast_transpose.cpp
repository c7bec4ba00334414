#include "transpose.hpp"

namespace warpbook {
namespace {

CASES(FastTranspose, matrix_shapes());

TEST_P(FastTranspose, MovesEveryElement) { expect_transposes(GetParam()); }

}  // namespace
}  // namespace warpbook
