// Tables whose rows lie around a given centre, for the exercises that work a row at a time.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

struct RowKind {
  const char* name;
  float centre, spread;
  Message advice = {};
};

struct Table {
  int rows, columns;
  RowKind kind;

  [[nodiscard]] Shape shape() const { return {columns, rows}; }
};

inline std::string label(const Table& table) {
  return text(counted(table.rows, "row"), " of ", table.columns, ", ", table.kind.name);
}

// Each row has a centre of its own, so that another row's statistics will not do.
inline std::vector<float> random_rows(const Table& table) {
  const RowKind& kind = table.kind;
  std::vector<float> values;
  for (int row = 0; row < table.rows; ++row) {
    const float centre = kind.centre * random_float(0.75F, 1.25F);
    for (const float offset : random_floats(table.columns, -1, 1)) {
      values.push_back(centre + offset * kind.spread);
    }
  }
  return values;
}

}  // namespace warpbook
