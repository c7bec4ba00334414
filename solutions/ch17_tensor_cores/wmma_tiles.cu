// Multiplies bf16 matrices with WMMA. For m = 256, n = 256, k = 128, the budget is 20,480 global
// load sectors and 14,000 shared load wavefronts.
#include <cuda_bf16.h>
#include <mma.h>

#include <cstdio>

namespace wmma = nvcuda::wmma;

// A row of b is a column of its transpose, so b's fragments are col_major.
using FragmentOfA = wmma::fragment<wmma::matrix_a, 16, 16, 16, __nv_bfloat16, wmma::row_major>;
using FragmentOfB = wmma::fragment<wmma::matrix_b, 16, 16, 16, __nv_bfloat16, wmma::col_major>;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;

constexpr int kWarps = 4, kThreads = 32 * kWarps;
constexpr int kTile = 64;  // A block sums a square of c with this side, and a warp a quarter of it.
constexpr int kDepth = 32;
constexpr int kPatch = kTile / 2 / 16;  // A warp has kPatch x kPatch fragments of sums.
// With 16 bytes of padding, any eight successive rows start in eight different groups of banks.
constexpr int kStride = kDepth + 8;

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

// The block copies kTile rows of kDepth numbers, eight numbers at a time.
__device__ void fetch(__nv_bfloat16 (*tile)[kStride], const __nv_bfloat16* corner, int k) {
  for (int first = 0; first < kTile * kDepth; first += 8 * kThreads) {
    const int i = first + 8 * threadIdx.x, row = i / kDepth, col = i % kDepth;
    *reinterpret_cast<uint4*>(&tile[row][col]) =
        *reinterpret_cast<const uint4*>(&corner[row * k + col]);
  }
}

__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
  __shared__ __align__(32) __nv_bfloat16 a_tile[kTile][kStride], b_tile[kTile][kStride];
  const int warp = threadIdx.x / 32;
  const int top = warp / 2 * 16 * kPatch, left = warp % 2 * 16 * kPatch;
  Sums sums[kPatch][kPatch];
  for (int i = 0; i < kPatch; ++i) {
    for (int j = 0; j < kPatch; ++j) wmma::fill_fragment(sums[i][j], 0.0f);
  }

  for (int start = 0; start < k; start += kDepth) {
    fetch(a_tile, a + blockIdx.y * kTile * k + start, k);
    fetch(b_tile, b + blockIdx.x * kTile * k + start, k);
    __syncthreads();
    // Chapter 11's register tiles, with fragments for floats: each one loaded feeds kPatch sums.
    for (int p = 0; p < kDepth; p += 16) {
      FragmentOfA of_a[kPatch];
      FragmentOfB of_b[kPatch];
      for (int i = 0; i < kPatch; ++i) {
        wmma::load_matrix_sync(of_a[i], &a_tile[top + 16 * i][p], kStride);
        wmma::load_matrix_sync(of_b[i], &b_tile[left + 16 * i][p], kStride);
      }
      for (int i = 0; i < kPatch; ++i) {
        for (int j = 0; j < kPatch; ++j) wmma::mma_sync(sums[i][j], of_a[i], of_b[j], sums[i][j]);
      }
    }
    __syncthreads();  // Nobody fetches the next tiles while these are in use.
  }

  c += (blockIdx.y * kTile + top) * n + blockIdx.x * kTile + left;
  for (int i = 0; i < kPatch; ++i) {
    for (int j = 0; j < kPatch; ++j) store_rounded(c + 16 * i * n + 16 * j, n, sums[i][j]);
  }
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m and n are multiples
// of 128 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(n / kTile, m / kTile), kThreads>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 128;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 448\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
