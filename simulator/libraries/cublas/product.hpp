// The loops whose time grows with the cube of a matrix's order.
#pragma once

#include <cstdint>
#include <vector>

namespace warpbook::sim::libraries::cublas {

// A matrix cut into panels of kLines rows or columns, each stored in the order that `multiply`
// reads.
template <class T, int kLines>
struct Panels {
  Panels(std::int64_t lines, std::int64_t depth)
      : count((lines + kLines - 1) / kLines), depth(depth), values(count * kLines * depth) {}

  T& operator()(std::int64_t line, std::int64_t step) {
    return values[(line / kLines * depth + step) * kLines + line % kLines];
  }

  std::int64_t count, depth;
  std::vector<T> values;
};

// The tile of the product that stays in the processor's registers.
template <class T>
inline constexpr int kTileRows = 64 / sizeof(T);
inline constexpr int kTileColumns = 4;

// Column-major, with `a.count * kTileRows<T>` rows. Each sum runs in order, as a plain kernel's
// does.
template <class T>
std::vector<T> multiply(const Panels<T, kTileRows<T>>& a, const Panels<T, kTileColumns>& b);

void subtract_multiple(double* from, double factor, const double* other, std::int64_t count);

}  // namespace warpbook::sim::libraries::cublas
