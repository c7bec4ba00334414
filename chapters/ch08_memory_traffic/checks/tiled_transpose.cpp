#include "transpose.hpp"

namespace warpbook {
namespace {

CASES(TiledTranspose, matrix_shapes());

TEST_P(TiledTranspose, MovesEveryElement) { expect_transposes_through_tile(GetParam()); }

}  // namespace
}  // namespace warpbook
