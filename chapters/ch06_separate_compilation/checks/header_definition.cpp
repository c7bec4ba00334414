#include "vectors.hpp"

namespace warpbook {
namespace {

TEST_F(Case, HostFindsTheCentroid) {
  for (const int n : {1, 7}) {
    const auto vectors = input(random_vectors(n)).on_host();
    Vector sum{0, 0, 0};
    for (int i = 0; i < n; ++i) sum = sum + vector_at(vectors.values, i);
    const float error =
        length(call("centroid", vectors, n).returned<Vector>() - sum * (1 / static_cast<float>(n)));
    require(error < 1e-4, Message{"ch06-wrong-centroid", {{"vectors", n}, {"error", show(error)}}});
  }
}

CASES(HeaderDefinition, vector_counts());

TEST_P(HeaderDefinition, Recenters) {
  const Vector center = random_vector();
  expect_transforms(
      "recenter_on_gpu", GetParam(), [&](Vector v) { return v - center; }, center);
}

}  // namespace
}  // namespace warpbook
