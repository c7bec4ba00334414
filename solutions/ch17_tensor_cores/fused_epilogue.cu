// A layer of a neural network: a product, a bias for each column, and ReLU.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kTile = 64, kThreads = 128;

// A row of a tile is eight chunks of 16 bytes, and one of padding.
using Row = uint4[9];

// The block copies 64 rows of 64 numbers.
__device__ void fetch(Row* tile, const __nv_bfloat16* corner, int k) {
  for (int first = 0; first < kTile; first += kThreads / 8) {
    const int row = first + threadIdx.x / 8, chunk = threadIdx.x % 8;
    tile[row][chunk] = *reinterpret_cast<const uint4*>(corner + row * k + 8 * chunk);
  }
}

// A warp multiplies 32 rows of each tile. Each of its loads takes four chunks of eight rows.
__device__ void add_products(float (&sums)[2][4][4], const Row* a_rows, const Row* b_rows) {
  const int lane = threadIdx.x % 32;
  for (int first = 0; first < 8; first += 4) {
    unsigned of_a[4][4], of_b[4][4];
    for (int i = 0; i < 4; ++i) {
      const int row = 8 * i + lane % 8, chunk = first + lane / 8;
      ldmatrix_x4(of_a[i], &a_rows[row][chunk]);
      ldmatrix_x4(of_b[i], &b_rows[row][chunk]);
    }
    for (int p = 0; p < 4; p += 2) {
      for (int i = 0; i < 2; ++i) {
        const unsigned *upper = of_a[2 * i], *lower = of_a[2 * i + 1];
        const unsigned fragment[4] = {upper[p], lower[p], upper[p + 1], lower[p + 1]};
        for (int j = 0; j < 4; ++j) mma_m16n8k16(sums[i][j], fragment, of_b[j][p], of_b[j][p + 1]);
      }
    }
  }
}

__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, const float* bias,
                         __nv_bfloat16* c, int n, int k) {
  __shared__ Row a_tile[kTile], b_tile[kTile];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int top = warp / 2 * 32, left = warp % 2 * 32;
  a += blockIdx.y * kTile * k;
  b += blockIdx.x * kTile * k;

  float sums[2][4][4] = {};
  for (int start = 0; start < k; start += kTile) {
    fetch(a_tile, a + start, k);
    fetch(b_tile, b + start, k);
    __syncthreads();
    add_products(sums, a_tile + top, b_tile + left);
    __syncthreads();
  }

  // The sums are still floats in registers, so the bias and ReLU cost no pass over c and no second
  // rounding. A lane holds two neighbouring columns of every eight, and needs only their biases.
  bias += blockIdx.x * kTile + left + lane % 4 * 2;
  c += (blockIdx.y * kTile + top + lane / 4) * n + blockIdx.x * kTile + left + lane % 4 * 2;
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      const float* pair = &sums[i / 2][j][i % 2 * 2];
      const float first = fmaxf(pair[0] + bias[8 * j], 0.0f);
      const float second = fmaxf(pair[1] + bias[8 * j + 1], 0.0f);
      *reinterpret_cast<unsigned*>(c + 8 * i * n + 8 * j) = pack_bf16(first, second);
    }
  }
}

// c[row][col] = max(0, bias[col] + the sum over p of a[row][p] * b[col][p]), worked out in float
// and then rounded to the nearest bf16. a is m x k, b is n x k and c is m x n, stored row by row.
// All come straight from cudaMalloc. Each size is a multiple of 64, up to 16,384.
void layer_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, const float* bias, __nv_bfloat16* c,
                int m, int n, int k) {
  multiply<<<dim3(n / kTile, m / kTile), kThreads>>>(a, b, bias, c, n, k);
}

int main() {
  constexpr int kSize = 64;
  __nv_bfloat16 *a, *c;
  float* bias;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  cudaMallocManaged(&bias, kSize * sizeof *bias);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  for (int col = 0; col < kSize; ++col) bias[col] = -200 - 100 * col;
  layer_bf16(a, a, bias, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g and %g, and should begin with 24 and 0\n", __bfloat162float(c[0]),
         __bfloat162float(c[1]));
  cudaFree(a);
  cudaFree(c);
  cudaFree(bias);
}
