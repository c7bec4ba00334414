#include "fast_transpose.cu"
#include "timer/cublas_handle.cuh"

// cuBLAS stores by columns, so to it `in` has `width` rows. With a factor of zero, it does not read
// the second matrix.
void transpose(const float* in, float* out, int width, int height) {
  const float one = 1, zero = 0;
  cublasSgeam(warpbook::timer::cublas_handle(), CUBLAS_OP_T, CUBLAS_OP_N, height, width, &one, in,
              width, &zero, out, height, out, height);
}
