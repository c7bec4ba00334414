#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(DeviceLink, vector_counts());

TEST_P(DeviceLink, Rotates) { expect_rotates(GetParam()); }

}  // namespace
}  // namespace warpbook
