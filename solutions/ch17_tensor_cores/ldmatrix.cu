// Multiplies bf16 matrices with mma.sync, whose fragments ldmatrix takes from shared memory.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kTile = 32, kThreads = 128;

// Each of a block's four warps sums 16 x 16 elements of c, as a left and a right half.
__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
  __shared__ __align__(16) __nv_bfloat16 a_tile[kTile][kTile + 8], b_tile[kTile][kTile + 8];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int top = warp / 2 * 16, left = warp % 2 * 16;
  const int y = threadIdx.x / 4, x = threadIdx.x % 4 * 8;  // It fetches eight numbers from here.
  a += (blockIdx.y * kTile + y) * k + x;
  b += (blockIdx.x * kTile + y) * k + x;

  float sums[2][4] = {};
  for (int start = 0; start < k; start += kTile) {
    *reinterpret_cast<uint4*>(&a_tile[y][x]) = *reinterpret_cast<const uint4*>(a + start);
    *reinterpret_cast<uint4*>(&b_tile[y][x]) = *reinterpret_cast<const uint4*>(b + start);
    __syncthreads();
    for (int p = 0; p < kTile; p += 16) {
      unsigned of_a[4], of_b[4];
      // Lanes 8i to 8i + 7 point at the rows of the square that lands in register i. For a, the
      // squares go down and then along k. For b they go along k first, and then down.
      ldmatrix_x4(of_a, &a_tile[top + lane % 16][p + lane / 16 * 8]);
      ldmatrix_x4(of_b, &b_tile[left + lane / 16 * 8 + lane % 8][p + lane / 8 % 2 * 8]);
      mma_m16n8k16(sums[0], of_a, of_b[0], of_b[1]);
      mma_m16n8k16(sums[1], of_a, of_b[2], of_b[3]);
    }
    __syncthreads();
  }

  c += (blockIdx.y * kTile + top + lane / 4) * n + blockIdx.x * kTile + left + lane % 4 * 2;
  for (int j = 0; j < 2; ++j) {
    *reinterpret_cast<unsigned*>(c + 8 * j) = pack_bf16(sums[j][0], sums[j][1]);
    *reinterpret_cast<unsigned*>(c + 8 * n + 8 * j) = pack_bf16(sums[j][2], sums[j][3]);
  }
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. Each size is a
// multiple of 32, up to 16,384.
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
