#include "vectors.hpp"

namespace warpbook {
namespace {

TEST_F(Case, HostPrintsVectors) {
  const int n = 4;
  const auto vectors = input(random_integers<float>(std::size_t{3} * n, -99, 99)).on_host();
  std::vector<std::string> expected;
  for (int i = 0; i < n; ++i) {
    const Vector v = vector_at(vectors.values, i);
    expected.push_back(text("(", v.x, ", ", v.y, ", ", v.z, ")"));
  }
  expect_lines(call("print_all", vectors, n), expected, Order::exact);
}

CASES(HostMember, vector_counts());

TEST_P(HostMember, FindsTorques) { expect_torques(GetParam()); }

}  // namespace
}  // namespace warpbook
