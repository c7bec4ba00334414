#include "libraries/cublas/product.hpp"

#include <cstring>

namespace warpbook::sim::libraries::cublas {

template <class T>
std::vector<T> multiply(const Panels<T, kTileRows<T>>& a, const Panels<T, kTileColumns>& b) {
  constexpr int kRows = kTileRows<T>, kHalf = kRows / 2;
  using Vector [[gnu::vector_size(kHalf * sizeof(T))]] = T;
  const std::int64_t rows = a.count * kRows;
  std::vector<T> product(rows * b.count * kTileColumns);
  for (std::int64_t i = 0; i < a.count; ++i) {
    for (std::int64_t j = 0; j < b.count; ++j) {
      const T* left = a.values.data() + i * a.depth * kRows;
      const T* right = b.values.data() + j * b.depth * kTileColumns;
      // NOLINTNEXTLINE(*-avoid-c-arrays): a template argument would lose the vector attribute.
      Vector sums[kTileColumns][2] = {};
      for (std::int64_t step = 0; step < a.depth; ++step, left += kRows, right += kTileColumns) {
        Vector top, bottom;
        std::memcpy(&top, left, sizeof top);
        std::memcpy(&bottom, left + kHalf, sizeof bottom);
        for (int column = 0; column < kTileColumns; ++column) {
          sums[column][0] += top * right[column];
          sums[column][1] += bottom * right[column];
        }
      }
      for (int column = 0; column < kTileColumns; ++column) {
        T* place = &product[(j * kTileColumns + column) * rows + i * kRows];
        const Vector top = sums[column][0], bottom = sums[column][1];
        std::memcpy(place, &top, sizeof top);
        std::memcpy(place + kHalf, &bottom, sizeof bottom);
      }
    }
  }
  return product;
}

template std::vector<float> multiply(const Panels<float, kTileRows<float>>&,
                                     const Panels<float, kTileColumns>&);
template std::vector<double> multiply(const Panels<double, kTileRows<double>>&,
                                      const Panels<double, kTileColumns>&);

void subtract_multiple(double* from, double factor, const double* other, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) from[i] -= factor * other[i];
}

}  // namespace warpbook::sim::libraries::cublas
