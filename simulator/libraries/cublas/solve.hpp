#pragma once

#include <algorithm>
#include <vector>

#include "libraries/cublas/matrix.hpp"
#include "libraries/cublas/product.hpp"

namespace warpbook::sim::libraries::cublas {

// Solves A X = B by substitution, for a triangular A. B becomes X, and is row-major.
inline void solve(const Elements& a, std::vector<double>& b, std::int64_t columns) {
  const std::int64_t order = a.rows(), band = a.layout.below + a.layout.above;
  const bool forward = (a.layout.above == 0) != a.transposed;
  const auto row_at = [&](std::int64_t turn) { return forward ? turn : order - 1 - turn; };
  for (std::int64_t turn = 0; turn < order; ++turn) {
    const std::int64_t i = row_at(turn);
    double* row = b.data() + i * columns;
    for (std::int64_t earlier = std::max<std::int64_t>(0, turn - band); earlier < turn; ++earlier) {
      const std::int64_t j = row_at(earlier);
      subtract_multiple(row, a(i, j), b.data() + j * columns, columns);
    }
    const double pivot = a(i, i);
    for (std::int64_t column = 0; column < columns; ++column) row[column] /= pivot;
  }
}

}  // namespace warpbook::sim::libraries::cublas
