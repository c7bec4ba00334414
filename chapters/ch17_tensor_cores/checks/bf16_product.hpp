// Sizes of bf16 matrices to multiply, and the CPU's product of them.
#pragma once

#include <array>
#include <numeric>

#include "harness/check.hpp"

namespace warpbook {

// c is m x n, a is m x k, and b is n x k.
struct Sizes {
  int m, n, k;
  bool has_wide_range = false;  // a is too large for a half, and b too small.

  [[nodiscard]] std::size_t of_a() const { return Shape{k, m}.size(); }
  [[nodiscard]] std::size_t of_b() const { return Shape{k, n}.size(); }
  [[nodiscard]] std::size_t of_c() const { return Shape{n, m}.size(); }
  [[nodiscard]] std::uint64_t multiply_adds() const { return Shape{m, n, k}.size(); }
  // A bound on rounding errors would then be slow to work out, or too wide to show a lost term.
  [[nodiscard]] bool is_large() const { return k > 1024 || multiply_adds() > 1U << 25; }
};

inline std::string label(const Sizes& sizes) {
  return text("m = ", sizes.m, ", n = ", sizes.n, ", k = ", sizes.k,
              sizes.has_wide_range ? ", with a near 1e6 and b near 1e-6" : "");
}

inline constexpr int kLongestSide = 16'384;

// For a task whose m and n are multiples of `side`, and k of `depth`. Each size is in turn the
// largest, and an odd multiple.
inline std::vector<Sizes> multiples_of(int side, int depth, const std::vector<Sizes>& more) {
  std::vector<Sizes> small{{side, side, depth},     {side, side, 2 * depth},
                           {side, side, 3 * depth}, {3 * side, side, depth},
                           {side, 3 * side, depth}, {side, side, depth, true}};
  small.insert(small.end(), more.begin(), more.end());
  return with_large_cases(
      small,
      {{kLongestSide, side, depth}, {side, kLongestSide, depth}, {side, side, kLongestSide}});
}

// A large product gets whole numbers, so small that k products add up exactly in any order.
inline Buffer<BFloat16> random_factor(int rows, const Sizes& sizes, float scale) {
  const Shape shape{sizes.k, rows};
  if (sizes.is_large()) {
    const int most = std::min(256, static_cast<int>(std::sqrt(0x1p22 / sizes.k)));
    return input(random_integers<BFloat16>(shape.size(), -most, most)).shaped(shape);
  }
  const float most = sizes.has_wide_range ? 2 * scale : 2;
  return input(random_bfloat16s(shape.size(), -most, most)).shaped(shape);
}

// The arguments of one call.
struct Matrices {
  Buffer<BFloat16> a, b, c;

  explicit Matrices(const Sizes& sizes)
      : a(random_factor(sizes.m, sizes, 0x1p20F)),
        b(random_factor(sizes.n, sizes, 0x1p-20F)),
        c(output<BFloat16>(sizes.of_c()).shaped({sizes.n, sizes.m})) {}
};

// The elements of c before they are rounded.
struct Reference {
  std::vector<double> values;
  std::vector<double> magnitudes;  // The sums of their terms' sizes. None if floats are exact.
};

template <class Sum, class Convert>
std::vector<double> sums_of_products(const Matrices& matrices, const Sizes& sizes,
                                     Convert convert) {
  const std::size_t m = sizes.m, n = sizes.n, k = sizes.k;
  // Rows are padded with zeros to whole runs, whose additions need not wait for each other.
  constexpr std::size_t kRun = 16;
  const std::size_t stride = (k + kRun - 1) / kRun * kRun;
  const auto converted = [&](const Buffer<BFloat16>& matrix) {
    std::vector<Sum> rows(matrix.size() / k * stride);
    for (std::size_t i = 0; i < matrix.size(); ++i)
      rows[i / k * stride + i % k] = convert(matrix[i]);
    return rows;
  };
  const std::vector<Sum> a = converted(matrices.a), b = converted(matrices.b);
  std::vector<double> sums(m * n);
  for (std::size_t i = 0; i < m * n; ++i) {
    const Sum *of_a = &a[i / n * stride], *of_b = &b[i % n * stride];
    std::array<Sum, kRun> parts{};
    for (std::size_t p = 0; p < stride; p += kRun) {
#pragma GCC unroll 16
      for (std::size_t j = 0; j < kRun; ++j) parts[j] += of_a[p + j] * of_b[p + j];
    }
    sums[i] = std::reduce(parts.begin(), parts.end());
  }
  return sums;
}

inline Reference product_of(const Matrices& matrices, const Sizes& sizes) {
  const auto itself = [](float x) { return x; };
  if (sizes.is_large()) return {sums_of_products<float>(matrices, sizes, itself), {}};
  return {sums_of_products<double>(matrices, sizes, itself),
          sums_of_products<double>(matrices, sizes, [](float x) { return std::abs(x); })};
}

// Tensor cores may cut digits off instead of rounding, both before and after they add, so a term
// costs a sum up to 2^-22 of its magnitude. The bf16 nearest to such a sum is at most twice that
// error further from the truth than the best bf16 is. A second rounding to bf16 does far worse.
inline void expect_rounded_once(const Buffer<BFloat16>& c, const Reference& reference, int terms,
                                const Text& advice) {
  const auto error = [&](std::size_t i, double got) { return std::abs(got - reference.values[i]); };
  const bool is_exact = reference.magnitudes.empty();
  bool is_all_close = !is_exact;
  for (std::size_t i = 0; is_all_close && i < c.size(); ++i) {
    is_all_close = error(i, c[i]) <= 0x1p-6 * reference.magnitudes[i];
  }
  const auto accepts = [&](std::size_t i) {
    const double of_sum = is_exact ? 0 : terms * 0x1p-22 * reference.magnitudes[i];
    return error(i, c[i]) <= error(i, BFloat16(reference.values[i])) + 2 * of_sum;
  };
  expect_each(c, reference.values, accepts, is_all_close ? Text(Message{"ch17-rounded"}) : advice);
}

inline Message about_shape(const Sizes& sizes) {
  return Message{"ch17-shape", {{"m", sizes.m}, {"n", sizes.n}, {"k", sizes.k}}};
}

// For the entry that the products share.
inline Result expect_matmul_bf16(const Sizes& sizes, const Text& advice) {
  Matrices matrices(sizes);
  Result result =
      call("matmul_bf16", matrices.a, matrices.b, matrices.c, sizes.m, sizes.n, sizes.k);
  expect_rounded_once(matrices.c, product_of(matrices, sizes), sizes.k, advice);
  return result;
}

inline Result expect_matmul_bf16(const Sizes& sizes) {
  return expect_matmul_bf16(sizes, about_shape(sizes));
}

inline void require_tensor_cores(const Result& result, const Sizes& sizes) {
  if (on_gpu()) return;
  std::uint64_t done = 0;
  for (const Launch& launch : result.launches) done += launch.matrix_multiply_adds;
  require(done >= sizes.multiply_adds(),
          Message{"ch17-no-tensor-cores", {{"done", done}, {"needed", sizes.multiply_adds()}}});
}

}  // namespace warpbook
