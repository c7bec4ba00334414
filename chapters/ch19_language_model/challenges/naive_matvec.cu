// A step of the chart: the starter of ch19.fast_matvec.

#include <cuda_bf16.h>

constexpr int kGroup = 128;  // Neighbouring weights of a row that share a scale.

__global__ void multiply(const unsigned* weights, const __nv_bfloat16* scales,
                         const __nv_bfloat16* x, float* y, int columns) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int c = 0; c < columns; ++c) {
    const int at = row * columns + c, q = weights[at / 8] >> at % 8 * 4 & 15;
    sum += (q - 8) * __bfloat162float(scales[at / kGroup]) * __bfloat162float(x[c]);
  }
  y[row] = sum;
}

// y = w x. A word of `weights` holds 8 neighbours of a row, the first in its lowest 4 bits. The
// bits q stand for (q - 8) * scale. `scales` has a row of columns / 128 for each row of w.
// rows is a multiple of 16 and columns of 1,024, each up to 16,384. Each array comes straight from
// cudaMalloc. A weight may be rounded to bf16, but sums need float's precision.
void matvec_4bit(const unsigned* weights, const __nv_bfloat16* scales, const __nv_bfloat16* x,
                 float* y, int rows, int columns) {
  multiply<<<rows / 16, 16>>>(weights, scales, x, y, columns);
}
