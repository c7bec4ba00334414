#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(CmakeSeparable, vector_counts());

TEST_P(CmakeSeparable, Rotates) { expect_rotates(GetParam()); }

}  // namespace
}  // namespace warpbook
