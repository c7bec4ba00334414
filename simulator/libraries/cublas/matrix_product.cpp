#include "libraries/cublas/matrix_product.hpp"

#include <bit>
#include <cmath>

#include "libraries/cublas/product.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

float nearest_tf32(float value) {
  constexpr std::uint32_t kDropped = (1 << 13) - 1;
  const auto bits = std::bit_cast<std::uint32_t>(value);
  const std::uint32_t rounded = (bits + kDropped / 2 + (bits >> 13 & 1)) & ~kDropped;
  return std::isnan(value) ? value : std::bit_cast<float>(rounded);
}

// C is written last, so it may be one of the factors.
template <class Sum>
void add_product(const Elements& a, const Elements& b, double alpha, double beta, const Elements& c,
                 bool rounds_to_tf32) {
  const std::int64_t depth = a.columns();
  Panels<Sum, kTileRows<Sum>> left(a.rows(), depth);
  Panels<Sum, kTileColumns> right(b.columns(), depth);
  for (std::int64_t step = 0; step < depth; ++step) {
    for (std::int64_t i = 0; i < a.rows(); ++i) left(i, step) = static_cast<Sum>(a(i, step));
  }
  for (std::int64_t j = 0; j < b.columns(); ++j) {
    for (std::int64_t step = 0; step < depth; ++step) right(j, step) = static_cast<Sum>(b(step, j));
  }
  if (rounds_to_tf32) {
    for (Sum& value : left.values) value = nearest_tf32(value);
    for (Sum& value : right.values) value = nearest_tf32(value);
  }
  const std::vector<Sum> sums = multiply(left, right);
  const std::int64_t rows = left.count * kTileRows<Sum>;
  c.for_each_stored([&](std::int64_t i, std::int64_t j) {
    c.add_scaled(i, j, alpha * sums[i + j * rows], beta);
  });
}

}  // namespace

void MatrixProduct::run(OperandMemory& memory, int index) const {
  const double scale = alpha.read(memory), keep = beta.read(memory);
  if (scale == 0 || a.columns() == 0) {
    const Elements result = c.in_batch(memory, index).scaled_by(memory, keep);
    result.for_each_stored(
        [&](std::int64_t i, std::int64_t j) { result.add_scaled(i, j, 0, keep); });
    return;
  }
  const Elements left = a.in_batch(memory, index).read(memory);
  const Elements right = b.in_batch(memory, index).read(memory);
  const Elements result = c.in_batch(memory, index).scaled_by(memory, keep);
  // Sums of 8-bit integers are exact in a double.
  if (c.type == CUDA_R_64F || c.type == CUDA_R_32I) {
    add_product<double>(left, right, scale, keep, result, false);
  } else {
    add_product<float>(left, right, scale, keep, result, rounds_to_tf32);
  }
}

void MatrixProduct::issue(BlasCall& call, int batch_count) const {
  if (c.rows() == 0 || c.columns() == 0) return;
  call.issue([*this, batch_count](OperandMemory& memory) {
    for (int index = 0; index < batch_count; ++index) run(memory, index);
  });
}

}  // namespace warpbook::sim::libraries::cublas
