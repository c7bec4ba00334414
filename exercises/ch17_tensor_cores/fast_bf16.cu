// Speed challenge: multiply bf16 matrices as fast as you can. To pass, be right, use the tensor
// cores, and for m = 256, n = 256, k = 128 stay within 20,480 global load sectors and 14,000 shared
// load wavefronts. `./warpbook bench ch17.fast_bf16` times a passing answer, with all three sizes
// at 4,096.
#include <cuda_bf16.h>
#include <mma.h>

#include <cstdio>

#include "warpbook_mma.cuh"

namespace wmma = nvcuda::wmma;

// A row of b is a column of its transpose, so b's fragments are col_major.
using FragmentOfA = wmma::fragment<wmma::matrix_a, 16, 16, 16, __nv_bfloat16, wmma::row_major>;
using FragmentOfB = wmma::fragment<wmma::matrix_b, 16, 16, 16, __nv_bfloat16, wmma::col_major>;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;

constexpr int kWarps = 4, kThreads = 32 * kWarps;
constexpr int kTile = 32;  // A block sums a square of c with this side, and a warp a quarter of it.

// A warp rounds 16 x 16 sums into c. WMMA stores only floats, so they pass through shared memory.
__device__ void store_rounded(__nv_bfloat16* corner, int n, const Sums& sums) {
  __shared__ __align__(32) float staged[kWarps][16 * 16];
  float* mine = staged[threadIdx.x / 32];
  wmma::store_matrix_sync(mine, sums, 16, wmma::mem_row_major);
  __syncwarp();
  for (int i = threadIdx.x % 32; i < 16 * 16; i += 32) {
    corner[i / 16 * n + i % 16] = __float2bfloat16(mine[i]);
  }
  __syncwarp();
}

// TODO: Keep the tensor cores fed.
__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
  const int warp = threadIdx.x / 32;
  const int top = blockIdx.y * kTile + warp / 2 * 16, left = blockIdx.x * kTile + warp % 2 * 16;
  FragmentOfA of_a;
  FragmentOfB of_b;
  Sums sums;
  wmma::fill_fragment(sums, 0.0f);
  for (int start = 0; start < k; start += 16) {
    wmma::load_matrix_sync(of_a, a + top * k + start, k);
    wmma::load_matrix_sync(of_b, b + left * k + start, k);
    wmma::mma_sync(sums, of_a, of_b, sums);
  }
  store_rounded(c + top * n + left, n, sums);
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m and n are multiples
// of 256 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(n / kTile, m / kTile), kThreads>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 256;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 896\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
