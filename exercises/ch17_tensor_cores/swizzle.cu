// Multiplies bf16 matrices from tiles that have no padding. For m = 128, n = 128, k = 128, the
// budget is 2,560 shared load wavefronts, 1,280 shared store wavefronts and 5,120 load sectors.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kTile = 64, kThreads = 128;

// A row of a tile is eight chunks of 16 bytes.
using Row = uint4[8];

// TODO: The eight rows that ldmatrix reads together lie in the same four banks. Keep the tiles'
// shape, and change where in its row each chunk is kept.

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

__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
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

  c += (blockIdx.y * kTile + top + lane / 4) * n + blockIdx.x * kTile + left + lane % 4 * 2;
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      const float* pair = &sums[i / 2][j][i % 2 * 2];
      *reinterpret_cast<unsigned*>(c + 8 * i * n + 8 * j) = pack_bf16(pair[0], pair[1]);
    }
  }
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. Each size is a
// multiple of 64, up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(n / kTile, m / kTile), kThreads>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 64;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 224\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
