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
  // TODO: Bring your own from ch18.wgmma, and use wgmma_m64n256k16.
}

// The warpgroup rounds its sums into the 64 rows of c that start at `corner`, and are n apart.
__device__ __forceinline__ void store_sums(__nv_bfloat16* corner, int n, const Sums& sums) {
  // TODO: Bring your own from ch18.wgmma. Mind that the block now has twelve warps.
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
    // TODO: Give up registers, and fill no stage that the consumers still need.
    if (threadIdx.x != 0) return;
    for (int tile = 0; tile < tiles; ++tile) {
      const int stage = tile % kStages;
      mbarrier_arrive_expect_tx(&ring.full[stage], sizeof(Stage));
      tma_load(ring.stages[stage].a, a, tile * kTileK, top, &ring.full[stage]);
      tma_load(ring.stages[stage].b, b, tile * kTileK, left, &ring.full[stage]);
    }
  } else {
    const int first_row = 64 * (threadIdx.x / 128 - 1);
    Sums sums = {};
    // TODO: Take more registers. Multiply each tile when it has arrived, and hand its stage back.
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
