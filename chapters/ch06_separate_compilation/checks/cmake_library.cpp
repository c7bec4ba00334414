#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(CmakeLibrary, vector_counts());

TEST_P(CmakeLibrary, Rotates) { expect_rotates(GetParam()); }

}  // namespace
}  // namespace warpbook
