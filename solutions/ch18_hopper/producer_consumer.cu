// A matrix product with warp specialisation: one warpgroup only fetches tiles, and two only
// multiply them. A ring of stages lies between them.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kTileM = 128, kTileN = 256, kTileK = 64;
constexpr int kStages = 3;
constexpr int kConsumers = kTileM / 64, kThreads = 128 * (1 + kConsumers);

// A row of a swizzled tile.
using Row = __nv_bfloat16[kTileK];
using Sums = float[kTileN / 8][4];

// The warpgroup adds 64 rows of a times kTileN rows of b to its sums, and is then done with both.
__device__ __forceinline__ void add_products(Sums& sums, const Row* a, const Row* b) {
  wgmma_fence();
#pragma unroll
  for (int step = 0; step < kTileK; step += 16) {
    wgmma_m64n256k16(sums, swizzled_descriptor(&a[0][step]), swizzled_descriptor(&b[0][step]));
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

struct Stage {
  Row a[kTileM], b[kTileN];
};
struct alignas(1024) Ring {
  Stage stages[kStages];
  Mbarrier full[kStages], empty[kStages];
};

__global__ void __launch_bounds__(kThreads, 1)
    multiply(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
             __nv_bfloat16* c, int n, int k) {
  extern __shared__ Ring memory[];
  Ring& ring = memory[0];
  const int top = blockIdx.x * kTileM, left = blockIdx.y * kTileN, tiles = k / kTileK;
  if (threadIdx.x < kStages) {
    mbarrier_init(&ring.full[threadIdx.x], 1);
    mbarrier_init(&ring.empty[threadIdx.x], kConsumers);
  }
  __syncthreads();

  if (threadIdx.x < 128) {
    setmaxnreg_decrease<40>();
    if (threadIdx.x != 0) return;
    for (int tile = 0; tile < tiles; ++tile) {
      const int stage = tile % kStages;
      // For the lap before this one. In the first lap there is none, and the wait returns at once.
      mbarrier_wait(&ring.empty[stage], (tile / kStages + 1) % 2);
      mbarrier_arrive_expect_tx(&ring.full[stage], sizeof(Stage));
      tma_load(ring.stages[stage].a, a, tile * kTileK, top, &ring.full[stage]);
      tma_load(ring.stages[stage].b, b, tile * kTileK, left, &ring.full[stage]);
    }
  } else {
    setmaxnreg_increase<232>();
    const int first_row = 64 * (threadIdx.x / 128 - 1);
    Sums sums = {};
    for (int tile = 0; tile < tiles; ++tile) {
      const int stage = tile % kStages;
      mbarrier_wait(&ring.full[stage], tile / kStages % 2);
      add_products(sums, &ring.stages[stage].a[first_row], ring.stages[stage].b);
      // One thread speaks for its warpgroup, whose products have ended.
      if (threadIdx.x % 128 == 0) mbarrier_arrive(&ring.empty[stage]);
    }
    store_sums(c + (top + first_row) * n + left, n, sums);
  }
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m is a multiple of
// 128, n of 256 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  cudaFuncSetAttribute(multiply, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Ring));
  multiply<<<dim3(m / kTileM, n / kTileN), kThreads, sizeof(Ring)>>>(
      swizzled_tensor_map(a, m, k, kTileM), swizzled_tensor_map(b, n, k, kTileN), c, n, k);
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
