#include "vectors.hpp"

namespace warpbook {
namespace {

TEST_F(Case, HostMeasuresLengths) {
  for (const int n : {1, 7}) {
    const auto vectors = input(random_vectors(n)).on_host();
    float expected = 0;
    for (int i = 0; i < n; ++i) expected += length(vector_at(vectors.values, i));
    const auto total = call("total_length", vectors, n).returned<float>();
    require(std::abs(total - expected) < 1e-3,
            Message{"ch06-wrong-length",
                    {{"vectors", n}, {"actual", show(total)}, {"expected", show(expected)}}});
  }
}

CASES(SharedHeader, vector_counts());

TEST_P(SharedHeader, LimitsLengths) {
  const float longest = random_float(2, 6);
  const auto limit = [&](Vector v) { return length(v) > longest ? unit(v) * longest : v; };
  expect_transforms("limit_on_gpu", GetParam(), limit, longest);
}

}  // namespace
}  // namespace warpbook
