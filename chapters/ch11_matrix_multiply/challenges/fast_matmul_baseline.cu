#include "fast_matmul.cu"
#include "timer/cublas_handle.cuh"

// cuBLAS stores by columns, so it sees each matrix transposed, and c' = b' a'.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const float one = 1, zero = 0;
  cublasSgemm(warpbook::timer::cublas_handle(), CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one, b, n, a, k,
              &zero, c, n);
}
