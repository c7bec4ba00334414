#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Matrix {
  int rows, columns;
};

std::string label(const Matrix& matrix) {
  return text(counted(matrix.rows, "row"), " of ", matrix.columns);
}

CASES(Matvec, with_large_cases<Matrix>(
                  {{1, 8}, {3, 16}, {5, 264}, {33, 576}, {1, 16'384}, {1031, 8}, {256, 1024}},
                  {{65'536, 24}, {2075, 16'384}}));

TEST_P(Matvec, Multiplies) {
  const auto [rows, columns] = GetParam();
  const auto w = input(random_bfloat16s(static_cast<std::size_t>(rows) * columns));
  const auto x = input(random_floats(columns));
  auto y = output<float>(rows);
  call("matvec", w, x, y, rows, columns);
  std::vector<double> expected(rows);
  Tolerance tolerance;
  for (int row = 0; row < rows; ++row) {
    double size = 0;
    for (int c = 0; c < columns; ++c) {
      const double term = double{x[c]} * w[row * columns + c];
      expected[row] += term;
      size += std::abs(term);
    }
    // The terms have random signs, so in any order their roundings come to less than one of `size`.
    tolerance.each.push_back(16 * FLT_EPSILON * size);
  }
  expect_near(y, expected, tolerance);
}

}  // namespace
}  // namespace warpbook
