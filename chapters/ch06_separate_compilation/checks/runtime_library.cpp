#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(RuntimeLibrary, vector_counts());

TEST_P(RuntimeLibrary, FindsTorques) { expect_torques(GetParam()); }

}  // namespace
}  // namespace warpbook
