// Speed challenge: multiply a vector by a matrix of 4-bit weights, as fast as you can. To pass, be
// right, and for 64 rows of 4,096 stay within 4,500 global load requests.
// `./warpbook bench ch19.fast_matvec` times a passing answer on a GPU, with 16,384 rows of 16,384.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kGroup = 128;  // Neighbouring weights of a row that share a scale.

// TODO: Keep the memory busy, and spend as few instructions on a weight as you can.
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
// cudaMalloc. A weight may be rounded to bf16, and x to 15 bits of the largest of 32 neighbours,
// but sums need float's precision.
void matvec_4bit(const unsigned* weights, const __nv_bfloat16* scales, const __nv_bfloat16* x,
                 float* y, int rows, int columns) {
  multiply<<<rows / 16, 16>>>(weights, scales, x, y, columns);
}

int main() {
  constexpr int kRows = 16, kColumns = 1024;
  unsigned* weights;
  __nv_bfloat16* ones;  // They serve as the scales and as x.
  float* y;
  cudaMallocManaged(&weights, kRows * kColumns / 2);
  cudaMallocManaged(&ones, kColumns * sizeof(__nv_bfloat16));
  cudaMallocManaged(&y, kRows * sizeof(float));
  for (int i = 0; i < kRows * kColumns / 8; ++i) weights[i] = 0xFEDCBA98;  // 0 to 7.
  for (int i = 0; i < kColumns; ++i) ones[i] = __float2bfloat16(1);
  matvec_4bit(weights, ones, ones, y, kRows, kColumns);
  cudaDeviceSynchronize();
  printf("%g should be 3584\n", y[kRows - 1]);
  cudaFree(weights);
  cudaFree(ones);
  cudaFree(y);
}
