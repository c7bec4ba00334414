// The dot product of each row of a with the same row of b. Tiles come through a ring of stages, so
// that two are on their way while one is in use.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kRows = 32, kColumns = 64, kThreads = 8 * kRows;
constexpr int kStages = 3;

// Both tiles are swizzled alike, and a dot product does not mind the order.
struct alignas(1024) Stage {
  __nv_bfloat16 a[kRows][kColumns], b[kRows][kColumns];
};

__global__ void dot(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
                    float* dots, int m, int tiles) {
  __shared__ Stage stages[kStages];
  __shared__ Mbarrier full[kStages];
  const int top = blockIdx.x * kRows, row = threadIdx.x / 8, first = threadIdx.x % 8 * 8;
  const auto fetch = [&](int tile) {
    if (threadIdx.x != 0 || tile >= tiles) return;
    const int stage = tile % kStages;
    mbarrier_arrive_expect_tx(&full[stage], sizeof(Stage));
    tma_load(stages[stage].a, a, tile * kColumns, top, &full[stage]);
    tma_load(stages[stage].b, b, tile * kColumns, top, &full[stage]);
  };
  if (threadIdx.x < kStages) mbarrier_init(&full[threadIdx.x], 1);
  __syncthreads();
  for (int tile = 0; tile < kStages; ++tile) fetch(tile);

  float sum = 0;
  for (int tile = 0; tile < tiles; ++tile) {
    const Stage& stage = stages[tile % kStages];
    // Each barrier goes through one phase for each lap of the ring.
    mbarrier_wait(&full[tile % kStages], tile / kStages % 2);
    for (int i = first; i < first + 8; ++i) {
      sum += __bfloat162float(stage.a[row][i]) * __bfloat162float(stage.b[row][i]);
    }
    __syncthreads();  // Everyone is done with this stage.
    fetch(tile + kStages);
  }
  for (int apart = 4; apart > 0; apart /= 2) sum += __shfl_xor_sync(0xFFFFFFFF, sum, apart);
  if (first == 0 && top + row < m) dots[top + row] = sum;
}

// a and b are m x k, stored row by row, and come straight from cudaMalloc. k is a multiple of 8.
// Each size is up to 16,384.
void dot_rows(const __nv_bfloat16* a, const __nv_bfloat16* b, float* dots, int m, int k) {
  dot<<<(m + kRows - 1) / kRows, kThreads>>>(swizzled_tensor_map(a, m, k, kRows),
                                             swizzled_tensor_map(b, m, k, kRows), dots, m,
                                             (k + kColumns - 1) / kColumns);
}

int main() {
  constexpr int kLength = 1000;
  __nv_bfloat16* a;
  float* dots;
  cudaMallocManaged(&a, kLength * sizeof *a);
  cudaMallocManaged(&dots, sizeof *dots);
  for (int i = 0; i < kLength; ++i) a[i] = __float2bfloat16(i % 4);
  dot_rows(a, a, dots, 1, kLength);
  cudaDeviceSynchronize();
  printf("the dot product is %g, and should be 3500\n", dots[0]);
  cudaFree(a);
  cudaFree(dots);
}
