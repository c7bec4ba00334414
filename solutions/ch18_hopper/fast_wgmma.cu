// A fast bf16 product for Hopper. Persistent blocks work in clusters of two. In each, one thread
// fetches tiles with tensor copies, and two warpgroups multiply them with wgmma.
#include <algorithm>
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kTileM = 128, kTileN = 256, kTileK = 64;
constexpr int kStages = 4;
constexpr int kConsumers = kTileM / 64;  // Warpgroups, beside the producer's.
constexpr int kCluster = 2;              // Blocks above one another, which share their tile of b.
constexpr int kBand = 8;                 // Rows of clusters that go through c together.
constexpr int kOutboxes = 2;

struct Stage {
  __nv_bfloat16 a[kTileM][kTileK], b[kTileN][kTileK];
};
using Outbox = __nv_bfloat16[64][64];
struct alignas(1024) Shared {
  Stage stages[kStages];
  Outbox outboxes[kConsumers][kOutboxes];
  Mbarrier full[kStages], empty[kStages];
};

// A place in the ring of stages.
struct Turn {
  __device__ void advance() {
    if (++stage < kStages) return;
    stage = 0;
    parity ^= 1;
  }

  unsigned stage = 0, parity = 0;
};

// The blocks stay, and each takes tile after tile. Those that run at one time lie in a band of few
// rows, so that they find each other's parts of a and b in L2.
template <class Work>
__device__ __forceinline__ void for_each_tile(int m, int n, Work work) {
  const int down = m / (kCluster * kTileM), across = n / kTileN;
  for (int tile = blockIdx.x / kCluster; tile < down * across; tile += gridDim.x / kCluster) {
    const int first = tile / (kBand * across) * kBand, rows = min(kBand, down - first);
    const int within = tile - first * across;
    work(((first + within % rows) * kCluster + blockIdx.x % kCluster) * kTileM,
         within / rows * kTileN);
  }
}

// One thread keeps the ring full. Each block of the cluster fetches its share of b for them all.
__device__ __forceinline__ void produce(Shared& shared, const CUtensorMap& a, const CUtensorMap& b,
                                        int m, int n, int k) {
  const int share = blockIdx.x % kCluster * (kTileN / kCluster);
  Turn turn;
  for_each_tile(m, n, [&](int top, int left) {
    for (int first = 0; first < k; first += kTileK, turn.advance()) {
      Stage& stage = shared.stages[turn.stage];
      Mbarrier* full = &shared.full[turn.stage];
      mbarrier_wait(&shared.empty[turn.stage], turn.parity ^ 1);
      mbarrier_arrive_expect_tx(full, sizeof stage);
      tma_load(stage.a, a, first, top, full);
      tma_multicast(stage.b[share], b, first, left + share, full, (1 << kCluster) - 1);
    }
  });
}

// A warpgroup's sums leave in boxes of 64 x 64. It goes on while the copy engine stores them.
__device__ __forceinline__ void store(const float (&sums)[kTileN / 8][4], Outbox* outboxes,
                                      const CUtensorMap& c, int top, int left) {
  const unsigned thread = threadIdx.x % 128, lane = thread % 32, row = thread / 32 * 16 + lane % 16;
#pragma unroll
  for (int box = 0; box < kTileN / 64; ++box) {
    Outbox& outbox = outboxes[box % kOutboxes];
    if (thread == 0) tma_store_wait<kOutboxes - 1>();
    warpgroup_sync();
#pragma unroll
    for (int j = 0; j < 8; j += 2) {
      const float *near = sums[8 * box + j], *far = sums[8 * box + j + 1];
      stmatrix_x4(&outbox[row][((j + lane / 16) ^ row % 8) * 8],
                  {pack_bf16(near[0], near[1]), pack_bf16(near[2], near[3]),
                   pack_bf16(far[0], far[1]), pack_bf16(far[2], far[3])});
    }
    fence_proxy_async();
    warpgroup_sync();
    if (thread != 0) continue;
    tma_store(c, left + 64 * box, top, outbox);
    tma_store_commit();
  }
}

__device__ __forceinline__ void consume(Shared& shared, const CUtensorMap& c, int m, int n, int k) {
  const unsigned consumer = threadIdx.x / 128 - 1, thread = threadIdx.x % 128;
  // Every block of the cluster writes into this stage, so each must hear that it is free.
  const auto release = [&](unsigned stage) {
    if (thread < kCluster) mbarrier_arrive(&shared.empty[stage], thread);
  };
  float sums[kTileN / 8][4];
  Turn turn;
  for_each_tile(m, n, [&](int top, int left) {
    // A stage's products start before the last stage's have ended, so the tensor cores never rest.
    unsigned last_stage = 0;
    for (int first = 0; first < k; first += kTileK, turn.advance()) {
      const Stage& stage = shared.stages[turn.stage];
      mbarrier_wait(&shared.full[turn.stage], turn.parity);
      wgmma_fence();
#pragma unroll
      for (int step = 0; step < kTileK; step += 16) {
        wgmma_m64n256k16(sums, swizzled_descriptor(&stage.a[64 * consumer][step]),
                         swizzled_descriptor(&stage.b[0][step]), first + step > 0);
      }
      wgmma_commit();
      wgmma_wait<1>(sums);
      if (first > 0) release(last_stage);
      last_stage = turn.stage;
    }
    wgmma_wait<0>(sums);
    release(last_stage);
    store(sums, shared.outboxes[consumer], c, top + 64 * consumer, left);
  });
  if (thread == 0) tma_store_wait<0>();
}

__global__ void __cluster_dims__(kCluster) __launch_bounds__(128 * (1 + kConsumers), 1)
    multiply(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
             const __grid_constant__ CUtensorMap c, int m, int n, int k) {
  extern __shared__ Shared memory[];
  Shared& shared = memory[0];
  if (threadIdx.x < kStages) {
    mbarrier_init(&shared.full[threadIdx.x], 1);
    mbarrier_init(&shared.empty[threadIdx.x], kConsumers * kCluster);
  }
  cluster_sync();

  // The producer needs few registers, and gives the rest to the sums.
  if (threadIdx.x < 128) {
    setmaxnreg_decrease<40>();
    if (threadIdx.x == 0) produce(shared, a, b, m, n, k);
  } else {
    setmaxnreg_increase<232>();
    consume(shared, c, m, n, k);
  }
  // The other block may still be arriving at this one's barriers.
  cluster_sync();
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m and n are multiples
// of 256 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  int device, multiprocessors;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  const int blocks = std::min(m / kTileM * (n / kTileN), multiprocessors / kCluster * kCluster);
  cudaFuncSetAttribute(multiply, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
  multiply<<<blocks, 128 * (1 + kConsumers), sizeof(Shared)>>>(
      swizzled_tensor_map(a, m, k, kTileM), swizzled_tensor_map(b, n, k, kTileN / kCluster),
      swizzled_tensor_map(c, m, n, 64), m, n, k);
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
