#include "harness/check.hpp"

namespace warpbook {
namespace {

constexpr int kGroup = 128, kLongestSide = 16'384;

struct Matrix {
  int rows, columns;
};

std::string label(const Matrix& matrix) { return text(matrix.rows, " rows of ", matrix.columns); }

CASES(FastMatvec, with_large_cases<Matrix>({{16, 1024}, {48, 3072}, {16, 9216}, {64, 4096}},
                                           {{80, kLongestSide}, {kLongestSide, 1024}}));

TEST_P(FastMatvec, Multiplies) {
  const auto [rows, columns] = GetParam();
  const int size = rows * columns;
  const auto weights = input(random_integers<unsigned>(size / 8, 0, UINT_MAX));
  const auto scales = input(random_bfloat16s(size / kGroup));
  const auto x = input(random_bfloat16s(columns));
  auto y = output<float>(rows);
  const Result result = call("matvec_4bit", weights, scales, x, y, rows, columns);

  std::vector<double> expected(rows);
  Tolerance tolerance;
  for (int row = 0; row < rows; ++row) {
    double squares = 0;
    for (int c = 0; c < columns; ++c) {
      const int at = row * columns + c;
      const double term =
          ((weights[at / 8] >> 4 * (at % 8) & 15) - 8.0) * scales[at / kGroup] * x[c];
      expected[row] += term;
      squares += term * term;
    }
    // Weights that are rounded to bf16 give errors of random sign. This is 9 standard deviations.
    tolerance.each.push_back(4 * BFloat16::kRounding * std::sqrt(squares));
  }
  expect_near(y, expected, tolerance);
  if (rows == kLongestSide) require_busy_gpu(result, size);
}

}  // namespace
}  // namespace warpbook
