#include "instructions.hpp"

namespace warpbook {
namespace {

struct Rows {
  int m, k;
};

std::string label(const Rows& rows) { return text("m = ", rows.m, ", k = ", rows.k); }

// The ring is part full, full, and gone round once, twice and three times.
CASES(MbarrierRing,
      with_large_cases<Rows>(
          {{32, 64}, {32, 128}, {32, 192}, {32, 256}, {1, 8}, {5, 456}, {33, 648}, {259, 72}},
          {{16'384, 72}, {67, 16'384}}));

TEST_P(MbarrierRing, MultipliesRows) {
  const auto [m, k] = GetParam();
  const Shape shape{k, m};
  // Their products add up exactly in any order.
  const auto a = input(random_integers<BFloat16>(shape.size(), -16, 16)).shaped(shape);
  const auto b = input(random_integers<BFloat16>(shape.size(), -16, 16)).shaped(shape);
  auto dots = output<float>(m);
  call("dot_rows", a, b, dots, m, k);

  std::vector<float> expected(m);
  for (std::size_t i = 0; i < shape.size(); ++i) expected[i / k] += a[i] * b[i];
  expect_equal(dots, expected, Message{"ch18-which-stage"});
  require_tensor_load();
}

}  // namespace
}  // namespace warpbook
