#include "fast_bf16.cu"
#include "timer/cublas_handle.cuh"

// cuBLAS stores by columns, so it sees each matrix transposed, and c' = b a'.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  const float one = 1, zero = 0;
  cublasGemmEx(warpbook::timer::cublas_handle(), CUBLAS_OP_T, CUBLAS_OP_N, n, m, k, &one, b,
               CUDA_R_16BF, k, a, CUDA_R_16BF, k, &zero, c, CUDA_R_16BF, n, CUBLAS_COMPUTE_32F,
               CUBLAS_GEMM_DEFAULT);
}
