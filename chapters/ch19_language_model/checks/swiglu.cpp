#include "reference.hpp"

namespace warpbook {
namespace {

struct Gates {
  int n;
  bool are_extreme = false;
};

std::string label(const Gates& gates) {
  return text("n = ", gates.n, gates.are_extreme ? ", gates up to 1,000 from zero" : "");
}

CASES(Swiglu, with_large_cases<Gates>({{1}, {3}, {33}, {64, true}, {257}, {1025}, {8192}, {10'007}},
                                      {{8'388'609}}));

TEST_P(Swiglu, GatesEachValue) {
  const auto [n, are_extreme] = GetParam();
  auto gate = input(random_floats(n));
  if (are_extreme) {
    gate.values = random_floats(n, -120, 120);
    std::ranges::copy(std::array{0.0F, -0.0F, 1000.0F, -1000.0F, 88.5F}, gate.values.begin());
  }
  const auto up = input(random_floats(n));
  auto out = output<float>(n);
  call("swiglu", gate, up, out, n);
  std::vector<float> expected(n);
  for (int i = 0; i < n; ++i) expected[i] = silu(gate[i]) * up[i];
  // A sigmoid that comes from tanhf is off by a few roundings of 1, however small it is.
  const auto is_near = [&](std::size_t i) {
    return std::abs(out[i] - expected[i]) <= 16 * FLT_EPSILON * std::abs(gate[i] * up[i]);
  };
  expect_each(out, expected, is_near, are_extreme ? Message{"ch19-gate-overflow"} : Message{});
}

}  // namespace
}  // namespace warpbook
