#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(DeviceFunction, vector_counts());

TEST_P(DeviceFunction, Normalizes) { expect_transforms("normalize_on_gpu", GetParam(), unit); }

}  // namespace
}  // namespace warpbook
