// The blocks of a cluster lie above one another in c, so they all need the same tile of b. It
// should leave global memory only once.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kTileM = 64, kTileN = 64, kTileK = 64;
constexpr int kCluster = 4;
constexpr int kShare = kTileN / kCluster;  // The rows of b that a block fetches for them all.

// A row of a swizzled tile.
using Row = __nv_bfloat16[kTileK];
using Sums = float[kTileN / 8][4];

// The warpgroup adds 64 rows of a times kTileN rows of b to its sums, and is then done with both.
__device__ __forceinline__ void add_products(Sums& sums, const Row* a, const Row* b) {
  wgmma_fence();
#pragma unroll
  for (int step = 0; step < kTileK; step += 16) {
    wgmma_m64n64k16(sums, swizzled_descriptor(&a[0][step]), swizzled_descriptor(&b[0][step]));
  }
  wgmma_commit();
  wgmma_wait<0>(sums);
}

// The warpgroup rounds its sums into the 64 rows of c that start at `corner`, and are n apart.
__device__ __forceinline__ void store_sums(__nv_bfloat16* corner, int n, const Sums& sums) {
  const int warp = threadIdx.x / 32 % 4, lane = threadIdx.x % 32;
  __nv_bfloat16* mine = corner + (16 * warp + lane / 4) * n + lane % 4 * 2;
#pragma unroll
  for (int j = 0; j < kTileN / 8; ++j) {
    *reinterpret_cast<unsigned*>(mine + 8 * j) = pack_bf16(sums[j][0], sums[j][1]);
    *reinterpret_cast<unsigned*>(mine + 8 * n + 8 * j) = pack_bf16(sums[j][2], sums[j][3]);
  }
}

__global__ void __cluster_dims__(kCluster)
    multiply(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
             __nv_bfloat16* c, int n, int k) {
  __shared__ __align__(1024) Row a_tile[kTileM], b_tile[kTileN];
  __shared__ Mbarrier full;
  const int top = blockIdx.x * kTileM, left = blockIdx.y * kTileN;
  const int first = blockIdx.x % kCluster * kShare;
  if (threadIdx.x == 0) mbarrier_init(&full, 1);
  cluster_sync();  // Other blocks' copies will count their bytes at this barrier.

  Sums sums = {};
  for (int tile = 0; tile < k / kTileK; ++tile) {
    if (threadIdx.x == 0) {
      // A block expects all that it receives, whoever sends it.
      mbarrier_arrive_expect_tx(&full, sizeof a_tile + sizeof b_tile);
      tma_load(a_tile, a, tile * kTileK, top, &full);
      tma_multicast(b_tile[first], b, tile * kTileK, left + first, &full, (1 << kCluster) - 1);
    }
    mbarrier_wait(&full, tile % 2);
    add_products(sums, a_tile, b_tile);
    cluster_sync();  // The next copy writes into every block, so all must be done.
  }
  store_sums(c + top * n + left, n, sums);
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m is a multiple of
// 256, and n and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(m / kTileM, n / kTileN), 128>>>(swizzled_tensor_map(a, m, k, kTileM),
                                                  swizzled_tensor_map(b, n, k, kShare), c, n, k);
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
