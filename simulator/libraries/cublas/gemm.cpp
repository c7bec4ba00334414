// The general matrix product, in each of its types and batches.
#include <optional>

#include "libraries/cublas/matrix_product.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

struct GemmShape {
  Operation transa, transb;
  int m, n, k;
};

struct GemmMatrix {
  Data start;
  cudaDataType type;
  int leading;
  long long stride = 0;
};

struct Batch {
  int count = 1;
  bool of_pointers = false;
};

bool uses_tf32(const BlasCall& call, ComputeType compute) {
  const bool is_fast = compute >= ComputeType::f32_fast_f16;
  return call.runtime.capability() >= 80 && compute != ComputeType::f32_pedantic &&
         (is_fast || call.math_mode_allows_tf32());
}

void require_pointer(BlasCall& call, const Matrix& matrix) {
  if (matrix.operand.start != nullptr) return;
  refuse(call.runtime, Status::invalid_value,
         {"library-null-pointer", {{"name", matrix.operand.name}}}, {"copy-advice-allocate"});
}

// alpha and beta have the call's type.
void gemm(BlasCall& call, const GemmShape& shape, Data alpha, const GemmMatrix& a,
          const GemmMatrix& b, Data beta, const GemmMatrix& c, Batch batch = {},
          ComputeType compute = ComputeType::f32) {
  const auto [transa, transb, m, n, k] = shape;
  // The forms that name a type number their parameters as the plain one does.
  if (!call.signature.name.starts_with("cublasGemm")) {
    call.signature.parameters =
        "(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batchCount)";
  }
  call.transposes({"transa", transa});
  call.transposes({"transb", transb});
  call.require_sizes({NAMED(m), NAMED(n), NAMED(k), {"batchCount", batch.count}});
  const auto typed = [&](Matrix matrix, const GemmMatrix& argument, const char* array_name) {
    matrix.type = argument.type;
    matrix.operand.element_bytes = size_of(argument.type);
    return batch.of_pointers ? matrix.pointed_to(array_name) : matrix.strided(argument.stride);
  };
  const MatrixProduct product{
      typed(call.matrix("A", a.start, m, k, {"lda", a.leading}, transa), a, "Aarray"),
      typed(call.matrix("B", b.start, k, n, {"ldb", b.leading}, transb), b, "Barray"),
      typed(call.matrix("C", c.start, m, n, {"ldc", c.leading}), c, "Carray"),
      call.scalar("alpha", alpha),
      call.scalar("beta", beta),
      a.type == CUDA_R_32F && uses_tf32(call, compute)};
  if (m > 0 && n > 0 && batch.count > 0) {
    if (k > 0 && product.alpha.value != 0) {
      require_pointer(call, product.a);
      require_pointer(call, product.b);
    }
    require_pointer(call, product.c);
  }
  call.check_distinct(product.c, product.a);
  call.check_distinct(product.c, product.b);
  product.issue(call, batch.count);
}

// The type of alpha and beta, if cuBLAS has such a product.
std::optional<cudaDataType> scale_type(ComputeType compute, cudaDataType in, cudaDataType out) {
  const auto only_if = [](bool holds, cudaDataType type) {
    return holds ? std::optional(type) : std::nullopt;
  };
  const bool is_half = in == CUDA_R_16F || in == CUDA_R_16BF;
  switch (compute) {
    case ComputeType::f16:
    case ComputeType::old_f16:
    case ComputeType::f16_pedantic:
      return only_if(in == CUDA_R_16F && out == in, CUDA_R_16F);
    case ComputeType::f64:
    case ComputeType::old_f64:
    case ComputeType::f64_pedantic:
      return only_if(in == CUDA_R_64F && out == in, CUDA_R_64F);
    case ComputeType::i32:
    case ComputeType::old_i32:
    case ComputeType::i32_pedantic:
      return only_if(in == CUDA_R_8I && out == CUDA_R_32I, CUDA_R_32I);
    case ComputeType::f32:
    case ComputeType::old_f32:
    case ComputeType::f32_pedantic:
    case ComputeType::f32_fast_f16:
    case ComputeType::f32_fast_bf16:
    case ComputeType::f32_fast_tf32:
      return only_if((is_half && out == in) ||
                         (out == CUDA_R_32F && (is_half || in == out || in == CUDA_R_8I)),
                     CUDA_R_32F);
  }
  return std::nullopt;
}

void gemm_ex(BlasCall& call, const GemmShape& shape, Data alpha, const GemmMatrix& a,
             const GemmMatrix& b, Data beta, const GemmMatrix& c, ComputeType compute,
             Batch batch = {}) {
  if (size_of(a.type) == 0 || size_of(b.type) == 0 || size_of(c.type) == 0) {
    call.runtime.stop_unsupported({"unsupported-element-type"});
  }
  const std::optional<cudaDataType> scale = scale_type(compute, a.type, c.type);
  if (!scale || a.type != b.type) {
    refuse(call.runtime, Status::not_supported, {"library-gemm-types"},
           {"library-advice-gemm-types"});
  }
  if (a.type == CUDA_R_8I && (a.leading % 4 != 0 || b.leading % 4 != 0)) {
    refuse(call.runtime, Status::not_supported, {"library-gemm-bytes"}, {"library-advice-pad"});
  }
  call.type = *scale;
  gemm(call, shape, alpha, a, b, beta, c, batch, compute);
}

}  // namespace

#define GEMM_ROUTINES(name, suffix, type)                                                       \
  ROUTINE(name, suffix, type,                                                                   \
          (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha,  \
           Data a, int lda, Data b, int ldb, Data beta, Data c, int ldc),                       \
          gemm(call, {transa, transb, m, n, k}, alpha, {a, type, lda}, {b, type, ldb}, beta,    \
               {c, type, ldc}))                                                                 \
  ROUTINE(name##Batched, , type,                                                                \
          (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha,  \
           Data a, int lda, Data b, int ldb, Data beta, Data c, int ldc, int count),            \
          gemm(call, {transa, transb, m, n, k}, alpha, {a, type, lda}, {b, type, ldb}, beta,    \
               {c, type, ldc}, {count, true}))                                                  \
  ROUTINE(name##StridedBatched, , type,                                                         \
          (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha,  \
           Data a, int lda, long long stride_a, Data b, int ldb, long long stride_b, Data beta, \
           Data c, int ldc, long long stride_c, int count),                                     \
          gemm(call, {transa, transb, m, n, k}, alpha, {a, type, lda, stride_a},                \
               {b, type, ldb, stride_b}, beta, {c, type, ldc, stride_c}, {count}))

GEMM_ROUTINES(cublasSgemm, _v2, CUDA_R_32F)
GEMM_ROUTINES(cublasDgemm, _v2, CUDA_R_64F)
GEMM_ROUTINES(cublasHgemm, , CUDA_R_16F)

ROUTINE(cublasSgemmEx, , CUDA_R_32F,
        (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha, Data a,
         cudaDataType a_type, int lda, Data b, cudaDataType b_type, int ldb, Data beta, Data c,
         cudaDataType c_type, int ldc),
        gemm_ex(call, {transa, transb, m, n, k}, alpha, {a, a_type, lda}, {b, b_type, ldb}, beta,
                {c, c_type, ldc}, ComputeType::f32))

ROUTINE(cublasGemmEx, , CUDA_R_32F,
        (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha, Data a,
         cudaDataType a_type, int lda, Data b, cudaDataType b_type, int ldb, Data beta, Data c,
         cudaDataType c_type, int ldc, ComputeType compute, int /*algorithm*/),
        gemm_ex(call, {transa, transb, m, n, k}, alpha, {a, a_type, lda}, {b, b_type, ldb}, beta,
                {c, c_type, ldc}, compute))

ROUTINE(cublasGemmBatchedEx, , CUDA_R_32F,
        (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha, Data a,
         cudaDataType a_type, int lda, Data b, cudaDataType b_type, int ldb, Data beta, Data c,
         cudaDataType c_type, int ldc, int count, ComputeType compute, int /*algorithm*/),
        gemm_ex(call, {transa, transb, m, n, k}, alpha, {a, a_type, lda}, {b, b_type, ldb}, beta,
                {c, c_type, ldc}, compute, {count, true}))

ROUTINE(cublasGemmStridedBatchedEx, , CUDA_R_32F,
        (Handle handle, Operation transa, Operation transb, int m, int n, int k, Data alpha, Data a,
         cudaDataType a_type, int lda, long long stride_a, Data b, cudaDataType b_type, int ldb,
         long long stride_b, Data beta, Data c, cudaDataType c_type, int ldc, long long stride_c,
         int count, ComputeType compute, int /*algorithm*/),
        gemm_ex(call, {transa, transb, m, n, k}, alpha, {a, a_type, lda, stride_a},
                {b, b_type, ldb, stride_b}, beta, {c, c_type, ldc, stride_c}, compute, {count}))

}  // namespace warpbook::sim::libraries::cublas
