#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(CLinkage, vector_counts());

TEST_P(CLinkage, Reflects) {
  const Vector normal = unit(random_vector());
  const auto reflect = [&](Vector v) { return v - normal * (2 * dot(v, normal)); };
  expect_transforms<int>("reflect_on_gpu", GetParam(), reflect, normal.x, normal.y, normal.z);
}

}  // namespace
}  // namespace warpbook
