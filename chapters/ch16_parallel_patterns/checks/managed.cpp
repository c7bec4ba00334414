#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Polynomial {
  int terms, points;
};

std::string label(const Polynomial& polynomial) {
  return text(counted(polynomial.terms, "coefficient"), ", n = ", polynomial.points);
}

CASES(Managed, with_large_cases<Polynomial>({{1, 5}, {2, 1}, {3, 257}, {8, 1024}, {5, 10'007}},
                                            {{3, 4'000'000}}));

// With whole coefficients and points in quarters, every step is exact.
TEST_P(Managed, EvaluatesEveryPoint) {
  const auto [terms, n] = GetParam();
  std::vector<float> factors = random_integers<float>(terms, 1, 4);
  for (int term = 1; term < terms; term += 2) factors[term] *= -1;
  const auto draw = [] { return static_cast<float>(random_between(-4, 4)) / 4; };
  const auto x = input(random_array<float>(n, draw)).on_host();
  std::vector<float> expected(n);
  for (const float factor : factors) {
    for (int i = 0; i < n; ++i) expected[i] = expected[i] * x[i] + factor;
  }
  auto y = output<float>(n).on_host();
  call("evaluate", input(factors).on_host(), terms, x, y, n);
  expect_equal(y, expected);
}

}  // namespace
}  // namespace warpbook
