// Routines on matrices, apart from the general product.
#include <vector>

#include "libraries/cublas/matrix_product.hpp"
#include "libraries/cublas/solve.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

// The square matrix that multiplies an m x n one from `side`.
Matrix beside(BlasCall& call, Side side, Fill uplo, int m, int n, Data a, int lda) {
  const bool left = call.is_left(side);
  call.require_sizes({NAMED(m), NAMED(n)});
  return call.triangle("A", a, uplo, left ? m : n, NAMED(lda));
}

void multiply_from(BlasCall& call, Side side, MatrixProduct product) {
  if (side == Side::right) std::swap(product.a, product.b);
  product.issue(call);
}

// C = alpha A B^T + beta C in one triangle, and if `mirrored` also alpha B A^T.
void rank_k_update(BlasCall& call, Fill uplo, Operation trans, int n, int k, Data alpha, Data a,
                   int lda, Data b, int ldb, Data beta, Data c, int ldc, bool mirrored) {
  call.require_sizes({NAMED(n), NAMED(k)});
  const Matrix left = call.matrix("A", a, n, k, NAMED(lda), trans);
  const Matrix right = call.matrix("B", b, n, k, NAMED(ldb), trans);
  const MatrixProduct first{left, right.transposed_if(true),
                            call.triangle("C", c, uplo, n, NAMED(ldc)), call.scalar("alpha", alpha),
                            call.scalar("beta", beta)};
  first.issue(call);
  if (mirrored)
    MatrixProduct{right, left.transposed_if(true), first.c, first.alpha, {1}}.issue(call);
}

void trsm(BlasCall& call, Side side, const Matrix& triangle, const Matrix& matrix, Data alpha) {
  if (matrix.rows() == 0 || matrix.columns() == 0) return;
  call.issue([=, scalar = call.scalar("alpha", alpha)](OperandMemory& memory) {
    const double scale = scalar.read(memory);
    const Elements b = matrix.reach(memory, scale == 0 ? OperandUse::write : OperandUse::update);
    // X A = B is solved as its transpose.
    const bool left = side == Side::left;
    const std::int64_t columns = left ? b.columns() : b.rows();
    std::vector<double> x(b.rows() * b.columns());
    const auto place = [&](std::int64_t i, std::int64_t j) -> double& {
      return left ? x[i * columns + j] : x[j * columns + i];
    };
    if (scale != 0) {
      b.for_each_stored([&](std::int64_t i, std::int64_t j) { place(i, j) = scale * b(i, j); });
      solve(triangle.transposed_if(!left).read(memory), x, columns);
    }
    b.for_each_stored([&](std::int64_t i, std::int64_t j) { b.set(i, j, place(i, j)); });
  });
}

void check_in_place(BlasCall& call, const Matrix& term, const Matrix& c) {
  const bool is_alike = !term.transposed && term.operand.layout.step == c.operand.layout.step;
  if (term.operand.start != c.operand.start || is_alike) return;
  refuse(call.runtime, Status::invalid_value,
         {"library-geam-in-place", {{"name", term.operand.name}}},
         {"library-advice-second-buffer"});
}

// C = alpha A + beta B. A term whose scalar is 0 is not read.
void geam(BlasCall& call, const MatrixProduct& terms) {
  if (terms.c.rows() == 0 || terms.c.columns() == 0) return;
  check_in_place(call, terms.a, terms.c);
  check_in_place(call, terms.b, terms.c);
  call.issue([=](OperandMemory& memory) {
    const double alpha = terms.alpha.read(memory), beta = terms.beta.read(memory);
    const Elements a = alpha == 0 ? Elements(terms.a, nullptr) : terms.a.read(memory);
    const Elements b = beta == 0 ? Elements(terms.b, nullptr) : terms.b.read(memory);
    const Elements c = terms.c.reach(memory, OperandUse::write);
    c.for_each_stored([&](std::int64_t i, std::int64_t j) {
      c.set(i, j, (alpha == 0 ? 0 : alpha * a(i, j)) + (beta == 0 ? 0 : beta * b(i, j)));
    });
  });
}

// Scales each row (from the left) or each column of A by an element of x.
void dgmm(BlasCall& call, bool left, const Matrix& matrix, const Matrix& vector,
          const Matrix& result) {
  if (matrix.rows() == 0 || matrix.columns() == 0) return;
  call.issue([=](OperandMemory& memory) {
    const Elements a = matrix.read(memory), x = vector.read(memory);
    const Elements c = result.reach(memory, OperandUse::write);
    c.for_each_stored(
        [&](std::int64_t i, std::int64_t j) { c.set(i, j, a(i, j) * x[left ? i : j]); });
  });
}

}  // namespace

REAL_ROUTINE(symm, _v2,
             (Handle handle, Side side, Fill uplo, int m, int n, Data alpha, Data a, int lda,
              Data b, int ldb, Data beta, Data c, int ldc),
             multiply_from(call, side,
                           {symmetric(beside(call, side, uplo, m, n, a, lda)),
                            call.matrix("B", b, m, n, NAMED(ldb)),
                            call.matrix("C", c, m, n, NAMED(ldc)), call.scalar("alpha", alpha),
                            call.scalar("beta", beta)}))

REAL_ROUTINE(trmm, _v2,
             (Handle handle, Side side, Fill uplo, Operation trans, Diagonal diag, int m, int n,
              Data alpha, Data a, int lda, Data b, int ldb, Data c, int ldc),
             multiply_from(call, side,
                           {call.triangular(beside(call, side, uplo, m, n, a, lda), trans, diag),
                            call.matrix("B", b, m, n, NAMED(ldb)),
                            call.matrix("C", c, m, n, NAMED(ldc)),
                            call.scalar("alpha", alpha),
                            {0}}))

REAL_ROUTINE(trsm, _v2,
             (Handle handle, Side side, Fill uplo, Operation trans, Diagonal diag, int m, int n,
              Data alpha, Data a, int lda, Data b, int ldb),
             const Matrix triangle = call.triangular(beside(call, side, uplo, m, n, a, lda), trans,
                                                     diag);
             trsm(call, side, triangle, call.matrix("B", b, m, n, NAMED(ldb)), alpha))

REAL_ROUTINE(syrk, _v2,
             (Handle handle, Fill uplo, Operation trans, int n, int k, Data alpha, Data a, int lda,
              Data beta, Data c, int ldc),
             rank_k_update(call, uplo, trans, n, k, alpha, a, lda, a, lda, beta, c, ldc, false))

REAL_ROUTINE(syr2k, _v2,
             (Handle handle, Fill uplo, Operation trans, int n, int k, Data alpha, Data a, int lda,
              Data b, int ldb, Data beta, Data c, int ldc),
             rank_k_update(call, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, true))

REAL_ROUTINE(geam, ,
             (Handle handle, Operation transa, Operation transb, int m, int n, Data alpha, Data a,
              int lda, Data beta, Data b, int ldb, Data c, int ldc),
             call.transposes(NAMED(transa));
             call.transposes(NAMED(transb)); call.require_sizes({NAMED(m), NAMED(n)});
             geam(call, {call.matrix("A", a, m, n, NAMED(lda), transa),
                         call.matrix("B", b, m, n, NAMED(ldb), transb),
                         call.matrix("C", c, m, n, NAMED(ldc)), call.scalar("alpha", alpha),
                         call.scalar("beta", beta)}))

REAL_ROUTINE(dgmm, ,
             (Handle handle, Side mode, int m, int n, Data a, int lda, Data x, int incx, Data c,
              int ldc),
             const bool left = call.is_left(mode);
             call.require_sizes({NAMED(m), NAMED(n)});
             const Matrix matrix = call.matrix("A", a, m, n, NAMED(lda));
             dgmm(call, left, matrix, call.any_vector("x", x, left ? m : n, incx),
                  call.matrix("C", c, m, n, NAMED(ldc))))

}  // namespace warpbook::sim::libraries::cublas
