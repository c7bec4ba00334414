#pragma once

#include <algorithm>
#include <cstdint>

namespace warpbook::sim::cudart {

// Which elements of a column-major matrix are stored, and where. A vector is a matrix of one row.
struct Layout {
  enum class Storage { full, banded, packed };
  static constexpr std::int64_t kAll = INT32_MAX;

  std::int64_t rows = 1, columns = 1;
  std::int64_t step = 1;  // From column to column. With a negative one, the last comes first.
  std::int64_t below = kAll, above = kAll;  // How many diagonals lie on each side of the main one.
  Storage storage = Storage::full;
  bool unit_diagonal = false;  // Of a triangle. It is not stored, and counts as ones.

  [[nodiscard]] std::int64_t first_row(std::int64_t column) const {
    return unit_diagonal && above == 0 ? column + 1 : std::max<std::int64_t>(0, column - above);
  }
  [[nodiscard]] std::int64_t end_row(std::int64_t column) const {
    return unit_diagonal && above != 0 ? column : std::min(rows, column + below + 1);
  }
  [[nodiscard]] bool stores(std::int64_t row, std::int64_t column) const {
    return first_row(column) <= row && row < end_row(column);
  }

  [[nodiscard]] std::int64_t index(std::int64_t row, std::int64_t column) const {
    if (storage == Storage::full) return row + (step < 0 ? column + 1 - columns : column) * step;
    if (storage == Storage::banded) return above + row - column + column * step;
    return row + column * (below == 0 ? column + 1 : 2 * rows - column - 1) / 2;
  }

  // Calls `visit(first, count)` for each run of neighbouring elements.
  template <class Visit>
  void for_each_run(Visit visit) const {
    if (step == rows && below == kAll && above == kAll) {
      if (rows * columns > 0) visit(0, rows * columns);
      return;
    }
    for (std::int64_t column = 0; column < columns; ++column) {
      const std::int64_t first = first_row(column), count = end_row(column) - first;
      if (count > 0) visit(index(first, column), count);
    }
  }

  // How many elements there are from the pointer to the furthest one.
  [[nodiscard]] std::int64_t span() const {
    const std::int64_t column = step < 0 ? 0 : std::min(columns, rows + above) - 1;
    return index(end_row(column) - 1, column) + 1;
  }
};

}  // namespace warpbook::sim::cudart
