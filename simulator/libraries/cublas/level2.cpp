// Routines on a matrix and vectors.
#include <utility>
#include <vector>

#include "libraries/cublas/blas_call.hpp"
#include "libraries/cublas/solve.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

std::vector<double> values_of(const Elements& vector) {
  std::vector<double> values(vector.size());
  for (std::int64_t i = 0; i < vector.size(); ++i) values[i] = vector[i];
  return values;
}

std::vector<double> times(const Elements& a, const std::vector<double>& x) {
  std::vector<double> y = a.layout.unit_diagonal ? x : std::vector<double>(a.rows());
  a.for_each_stored([&](std::int64_t i, std::int64_t j) {
    const double element = a.stored(i, j);
    if (a.transposed) std::swap(i, j);
    y[i] += element * x[j];
    if (a.symmetric && i != j) y[j] += element * x[i];
  });
  return y;
}

// y = alpha A x + beta y
struct VectorProduct {
  VectorProduct(BlasCall& call, Data alpha, const Matrix& a, Data x, int incx, Data beta, Data y,
                int incy)
      : a(a),
        x(call.vector("x", x, a.columns(), NAMED(incx))),
        y(call.vector("y", y, a.rows(), NAMED(incy))),
        alpha(call.scalar("alpha", alpha)),
        beta(call.scalar("beta", beta)) {}

  void run(OperandMemory& memory, int index) const {
    const double scale = alpha.read(memory), keep = beta.read(memory);
    std::vector<double> sums;
    if (scale != 0) {
      const Elements matrix = a.in_batch(memory, index).read(memory);
      sums = times(matrix, values_of(x.in_batch(memory, index).read(memory)));
    }
    const Elements result = y.in_batch(memory, index).scaled_by(memory, keep);
    sums.resize(result.size());
    for (std::int64_t i = 0; i < result.size(); ++i) result.add_scaled(0, i, scale * sums[i], keep);
  }

  void issue(BlasCall& call, int batch_count = 1) const {
    if (a.rows() == 0 || a.columns() == 0) return;
    call.check_distinct(y, x);
    call.issue([*this, batch_count](OperandMemory& memory) {
      for (int index = 0; index < batch_count; ++index) run(memory, index);
    });
  }

  Matrix a, x, y;
  Scalar alpha, beta;
};

// Unlike level 3, these name A's size before the operation.
Matrix general(BlasCall& call, Operation trans, int m, int n, Data a, int lda) {
  const bool transposed = call.transposes(NAMED(trans));
  call.require_sizes({NAMED(m), NAMED(n)});
  return call.matrix("A", a, m, n, NAMED(lda)).transposed_if(transposed);
}

void multiply_in_place(BlasCall& call, const Matrix& a, Data start, int incx) {
  call.issue([a, vector = call.vector("x", start, a.rows(), NAMED(incx))](OperandMemory& memory) {
    const Elements matrix = a.read(memory), x = vector.reach(memory, OperandUse::update);
    const std::vector<double> product = times(matrix, values_of(x));
    for (std::int64_t i = 0; i < x.size(); ++i) x.set(i, product[i]);
  });
}

void solve_in_place(BlasCall& call, const Matrix& a, Data start, int incx) {
  call.issue([a, vector = call.vector("x", start, a.rows(), NAMED(incx))](OperandMemory& memory) {
    const Elements matrix = a.read(memory), x = vector.reach(memory, OperandUse::update);
    std::vector<double> values = values_of(x);
    solve(matrix, values, 1);
    for (std::int64_t i = 0; i < x.size(); ++i) x.set(i, values[i]);
  });
}

// A += alpha x y^T, and if `mirrored` also alpha y x^T.
void add_outer_product(BlasCall& call, const Matrix& matrix, Data alpha, const Matrix& left,
                       const Matrix& right, bool mirrored) {
  if (matrix.rows() == 0 || matrix.columns() == 0) return;
  call.issue([=, scalar = call.scalar("alpha", alpha)](OperandMemory& memory) {
    const double scale = scalar.read(memory);
    if (scale == 0) return;
    const std::vector<double> x = values_of(left.read(memory)), y = values_of(right.read(memory));
    const Elements a = matrix.reach(memory, OperandUse::update);
    a.for_each_stored([&](std::int64_t i, std::int64_t j) {
      a.add_scaled(i, j, scale * (x[i] * y[j] + (mirrored ? y[i] * x[j] : 0)), 1);
    });
  });
}

void rank_one_update(BlasCall& call, const Matrix& a, Data alpha, Data x, int incx) {
  const Matrix vector = call.vector("x", x, a.rows(), NAMED(incx));
  add_outer_product(call, a, alpha, vector, vector, false);
}

void update_with_two(BlasCall& call, const Matrix& a, Data alpha, Data x, int incx, Data y,
                     int incy, bool mirrored) {
  const Matrix left = call.vector("x", x, a.rows(), NAMED(incx));
  add_outer_product(call, a, alpha, left, call.vector("y", y, a.columns(), NAMED(incy)), mirrored);
}

}  // namespace

REAL_ROUTINE(gemv, _v2,
             (Handle handle, Operation trans, int m, int n, Data alpha, Data a, int lda, Data x,
              int incx, Data beta, Data y, int incy),
             call.signature = {};  // This and symv print nothing.
             const Matrix matrix = general(call, trans, m, n, a, lda);
             VectorProduct(call, alpha, matrix, x, incx, beta, y, incy).issue(call))

REAL_ROUTINE(gemvBatched, ,
             (Handle handle, Operation trans, int m, int n, Data alpha, Data a, int lda, Data x,
              int incx, Data beta, Data y, int incy, int batchCount),
             const Matrix matrix = general(call, trans, m, n, a, lda).pointed_to("Aarray");
             VectorProduct product(call, alpha, matrix, x, incx, beta, y, incy);
             product.x = product.x.pointed_to("xarray"); product.y = product.y.pointed_to("yarray");
             call.require_sizes({NAMED(batchCount)}); product.issue(call, batchCount))

REAL_ROUTINE(gemvStridedBatched, ,
             (Handle handle, Operation trans, int m, int n, Data alpha, Data a, int lda,
              long long stride_a, Data x, int incx, long long stride_x, Data beta, Data y, int incy,
              long long stride_y, int batchCount),
             const Matrix matrix = general(call, trans, m, n, a, lda).strided(stride_a);
             VectorProduct product(call, alpha, matrix, x, incx, beta, y, incy);
             product.x.stride = stride_x; product.y.stride = stride_y;
             call.require_sizes({NAMED(batchCount)}); product.issue(call, batchCount))

REAL_ROUTINE(gbmv, _v2,
             (Handle handle, Operation trans, int m, int n, int kl, int ku, Data alpha, Data a,
              int lda, Data x, int incx, Data beta, Data y, int incy),
             const bool transposed = call.transposes(NAMED(trans));
             call.require_sizes({NAMED(m), NAMED(n), NAMED(kl), NAMED(ku)});
             const Matrix matrix = call.banded(a, m, n, kl, ku, lda).transposed_if(transposed);
             VectorProduct(call, alpha, matrix, x, incx, beta, y, incy).issue(call))

REAL_ROUTINE(symv, _v2,
             (Handle handle, Fill uplo, int n, Data alpha, Data a, int lda, Data x, int incx,
              Data beta, Data y, int incy),
             call.signature = {};
             const Matrix matrix = symmetric(call.triangle("A", a, uplo, n, NAMED(lda)));
             VectorProduct(call, alpha, matrix, x, incx, beta, y, incy).issue(call))

REAL_ROUTINE(sbmv, _v2,
             (Handle handle, Fill uplo, int n, int k, Data alpha, Data a, int lda, Data x, int incx,
              Data beta, Data y, int incy),
             const Matrix matrix = symmetric(call.banded_triangle(a, uplo, n, k, lda));
             VectorProduct(call, alpha, matrix, x, incx, beta, y, incy).issue(call))

REAL_ROUTINE(spmv, _v2,
             (Handle handle, Fill uplo, int n, Data alpha, Data a, Data x, int incx, Data beta,
              Data y, int incy),
             const Matrix matrix = symmetric(call.packed_triangle(a, uplo, n));
             VectorProduct(call, alpha, matrix, x, incx, beta, y, incy).issue(call))

// A triangular matrix is stored in full, as a band or packed.
#define TRIANGULAR_ROUTINES(full, banded, packed, routine)                                         \
  REAL_ROUTINE(full, _v2,                                                                          \
               (Handle handle, Fill uplo, Operation trans, Diagonal diag, int n, Data a, int lda,  \
                Data x, int incx),                                                                 \
               const Matrix matrix = call.triangle("A", a, uplo, n, NAMED(lda));                   \
               routine(call, call.triangular(matrix, trans, diag), x, incx))                       \
  REAL_ROUTINE(banded, _v2,                                                                        \
               (Handle handle, Fill uplo, Operation trans, Diagonal diag, int n, int k, Data a,    \
                int lda, Data x, int incx),                                                        \
               const Matrix matrix = call.banded_triangle(a, uplo, n, k, lda);                     \
               routine(call, call.triangular(matrix, trans, diag), x, incx))                       \
  REAL_ROUTINE(                                                                                    \
      packed, _v2,                                                                                 \
      (Handle handle, Fill uplo, Operation trans, Diagonal diag, int n, Data a, Data x, int incx), \
      routine(call, call.triangular(call.packed_triangle(a, uplo, n), trans, diag), x, incx))

TRIANGULAR_ROUTINES(trmv, tbmv, tpmv, multiply_in_place)
TRIANGULAR_ROUTINES(trsv, tbsv, tpsv, solve_in_place)

REAL_ROUTINE(ger, _v2,
             (Handle handle, int m, int n, Data alpha, Data x, int incx, Data y, int incy, Data a,
              int lda),
             const Matrix matrix = general(call, Operation::none, m, n, a, lda);
             update_with_two(call, matrix, alpha, x, incx, y, incy, false))

REAL_ROUTINE(syr, _v2,
             (Handle handle, Fill uplo, int n, Data alpha, Data x, int incx, Data a, int lda),
             rank_one_update(call, call.triangle("A", a, uplo, n, NAMED(lda)), alpha, x, incx))

REAL_ROUTINE(spr, _v2, (Handle handle, Fill uplo, int n, Data alpha, Data x, int incx, Data a),
             rank_one_update(call, call.packed_triangle(a, uplo, n), alpha, x, incx))

REAL_ROUTINE(syr2, _v2,
             (Handle handle, Fill uplo, int n, Data alpha, Data x, int incx, Data y, int incy,
              Data a, int lda),
             const Matrix matrix = call.triangle("A", a, uplo, n, NAMED(lda));
             update_with_two(call, matrix, alpha, x, incx, y, incy, true))

REAL_ROUTINE(spr2, _v2,
             (Handle handle, Fill uplo, int n, Data alpha, Data x, int incx, Data y, int incy,
              Data a),
             update_with_two(call, call.packed_triangle(a, uplo, n), alpha, x, incx, y, incy, true))

}  // namespace warpbook::sim::libraries::cublas
