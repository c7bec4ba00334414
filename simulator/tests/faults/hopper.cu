// Hopper's mistakes, each beside its right twin. The first argument names the kernel, and a second
// one switches its mistake on. Above the line that must then be blamed stand FAULT, the kernel, the
// mistake, the kind of finding or stop, and what its message must hold.
#include <cooperative_groups.h>

#include <map>
#include <string>

#include "../../../solutions/ch18_hopper/warpbook_hopper.cuh"

namespace cg = cooperative_groups;

constexpr int kSide = 64, kRounds = 5;
using Tile = __nv_bfloat16[kSide][kSide];

#define KERNEL(name) \
  __global__ void name(const __grid_constant__ CUtensorMap map, float* out, int mistake)

__device__ void start(Mbarrier* barriers, int count, int arrivals = 1) {
  for (int i = 0; i < count && threadIdx.x == 0; ++i) mbarrier_init(&barriers[i], arrivals);
  __syncthreads();
}

__device__ float own_element(const Tile& tile) {
  return __bfloat162float(tile[threadIdx.x / 2][3]);
}

KERNEL(load) {
  __shared__ alignas(1024) Tile tiles[2];
  __shared__ Mbarrier full;
  start(&full, 1);
  if (threadIdx.x == 0) {
    mbarrier_arrive_expect_tx(&full, mistake == 1   ? sizeof(Tile)
                                     : mistake == 2 ? 2 * sizeof tiles
                                     : mistake == 3 ? 100
                                                    : sizeof tiles);
    // FAULT load 6 use-after-free async-exit
    tma_load(tiles[0], map, 0, 0, &full);
    tma_load(tiles[1], map, 0, kSide, &full);
  }
  if (mistake == 6) return;
  // FAULT load 2 deadlock stop-phase-lacks-bytes bytes=16384
  // FAULT load 3 deadlock stop-phase-has-spare-bytes bytes=16284
  if (mistake != 4 && (mistake != 5 || threadIdx.x == 0)) mbarrier_wait(&full, 0);
  if (mistake == 4) __syncthreads();
  // FAULT load 1 race async-advice-count-and-phase
  // FAULT load 4 race async-advice-wait-for-copy
  // FAULT load 5 race async-still-arriving
  const __nv_bfloat16 element = tiles[1][threadIdx.x / 2][3];
  out[threadIdx.x] = __bfloat162float(element);
}

// The wait follows a branch, and has nothing of its own to compute.
KERNEL(arrivals) {
  __shared__ alignas(1024) Tile tile;
  __shared__ Mbarrier full;
  start(&full, 1);
  if (threadIdx.x == 0) {
    mbarrier_arrive_expect_tx(&full, sizeof tile);
    if (mistake == 1) mbarrier_arrive(&full);
    tma_load(tile, map, 0, 0, &full);
  }
  // FAULT arrivals 1 deadlock stop-standing-at-arrivals; stop-phase-has-spare-arrivals pending=1
  mbarrier_wait(&full, 0);
}

KERNEL(one_waits_for_all) {
  __shared__ alignas(1024) Tile tile;
  __shared__ Mbarrier full;
  start(&full, 1);
  if (threadIdx.x == 127) {
    mbarrier_arrive_expect_tx(&full, sizeof tile);
    // FAULT one_waits_for_all 1 misaligned async-corner-misaligned unit=8
    tma_load(tile, map, mistake == 1 ? 4 : 8, 0, &full);
    mbarrier_wait(&full, 0);
  }
  __syncthreads();
  out[threadIdx.x] = own_element(tile);
}

KERNEL(reuse) {
  __shared__ alignas(1024) Tile tile;
  __shared__ Mbarrier full;
  start(&full, 1);
  float sum = 0;
  for (int round = 0; round < kRounds; ++round) {
    if (threadIdx.x == 96 || (mistake == 3 && threadIdx.x == 97)) {
      mbarrier_arrive_expect_tx(&full, sizeof tile);
      // FAULT reuse 3 race async-advice-one-thread
      tma_load(tile, map, 0, round, &full);
    }
    // FAULT reuse 1 deadlock stop-standing-at-phase; stop-phase-lacks-arrivals pending=1
    mbarrier_wait(&full, mistake == 1 ? 0 : round % 2);
    // FAULT reuse 2 race race-advice-copy-in
    const __nv_bfloat16 element = tile[threadIdx.x / 2][3];
    sum += __bfloat162float(element);
    if (mistake != 2) __syncthreads();
  }
  out[threadIdx.x] = sum;
}

KERNEL(store) {
  __shared__ alignas(1024) Tile tile;
  for (int round = 0; round < 2; ++round) {
    for (int i = threadIdx.x; i < kSide * kSide; i += blockDim.x) {
      // FAULT store 3 race async-still-read reader=copy
      tile[i / kSide][i % kSide] = __float2bfloat16(0);
    }
    if (mistake != 1 && (mistake != 2 || threadIdx.x == 0)) fence_proxy_async();
    __syncthreads();
    if (threadIdx.x == 0) {
      // FAULT store 1 race async-no-fence
      // FAULT store 2 race async-no-fence
      // FAULT store 4 use-after-free async-advice-wait-for-store
      tma_store(map, 0, round * kSide, tile);
      tma_store_commit();
      if (mistake != 3 + round) tma_store_wait<0>();
    }
    __syncthreads();
  }
}

KERNEL(fence_after_barrier) {
  __shared__ alignas(1024) Tile tile;
  for (int i = threadIdx.x; i < kSide * kSide; i += blockDim.x)
    tile[i / kSide][i % kSide] = __float2bfloat16(0);
  __syncthreads();
  if (threadIdx.x != 0) return;
  fence_proxy_async();
  const CUtensorMap copy = map;
  // FAULT fence_after_barrier 1 bad-copy async-advice-grid-constant
  tma_store(mistake == 1 ? copy : map, 0, 0, tile);
  tma_store_commit();
  tma_store_wait<0>();
}

// A producer warpgroup and a consumer, of which one thread releases each stage.
KERNEL(ring) {
  __shared__ alignas(1024) Tile tiles[2];
  __shared__ Mbarrier barriers[4];
  Mbarrier *full = barriers, *empty = barriers + 2;
  start(barriers, 4);
  if (threadIdx.x < 128) {
    for (int round = 0; round < kRounds && threadIdx.x == 0; ++round) {
      if (mistake != 1) mbarrier_wait(&empty[round % 2], round / 2 % 2 ^ 1);
      mbarrier_arrive_expect_tx(&full[round % 2], sizeof(Tile));
      // FAULT ring 1 race async-advice-release-stage
      tma_load(tiles[round % 2], map, 0, round, &full[round % 2]);
    }
    return;
  }
  float sums[8][4];
  for (int round = 0; round < kRounds; ++round) {
    mbarrier_wait(&full[round % 2], round / 2 % 2);
    const uint64_t tile = swizzled_descriptor(tiles[round % 2][0]);
    wgmma_fence();
    // FAULT ring 2 race race-advice-product
    // FAULT ring 5 out-of-bounds matrix-descriptor-astray
    wgmma_m64n64k16(sums, mistake == 5 ? 1 : tile, tile, round > 0);
    if (mistake != 4) wgmma_commit();
    if (mistake == 2 && threadIdx.x == 128) mbarrier_arrive(&empty[round % 2]);
    // FAULT ring 3 race async-sum-unfinished
    if (mistake == 3) out[threadIdx.x] = sums[0][1];
    wgmma_wait<0>(sums);
    // FAULT ring 4 race async-sum-unfinished
    out[threadIdx.x] = 2 * sums[7][3];
    if (mistake != 2 && threadIdx.x == 128) mbarrier_arrive(&empty[round % 2]);
  }
}

KERNEL(registers) {
  if (threadIdx.x < 128)
    return mistake == 1 ? setmaxnreg_decrease<48>() : setmaxnreg_decrease<40>();
  // FAULT registers 1 deadlock stop-too-many-registers limit=64512
  setmaxnreg_increase<232>();
}

__global__ void __cluster_dims__(2)
    neighbours(const __grid_constant__ CUtensorMap map, float* out, int mistake) {
  __shared__ float values[128];
  const cg::cluster_group cluster = cg::this_cluster();
  if (mistake == 1) cluster.sync();
  values[threadIdx.x] = 1;
  mistake == 1 ? __syncthreads() : cluster.sync();
  const float* theirs =
      cluster.map_shared_rank(values, mistake == 3 ? blockIdx.x : cluster.block_rank() ^ 1);
  // FAULT neighbours 1 race race-advice-cluster
  // FAULT neighbours 2 use-after-free cluster-may-have-exited
  // FAULT neighbours 3 out-of-bounds cluster-no-such-block blocks=2
  out[blockIdx.x * 128 + threadIdx.x] = theirs[threadIdx.x];
  if (mistake != 2) cluster.sync();
}

// Ampere's copies, whose target is lost as soon as they start.
KERNEL(early_copy) {
  __shared__ float4 tile[128];
  const auto* from = reinterpret_cast<const float4*>(out);
  float sum = 0;
  for (int round = 0; round <= kRounds; ++round) {
    if (round == kRounds && mistake != 2) break;
    const unsigned to = shared_address(&tile[threadIdx.x]);
    const float4* source = from + 128 * (round + 3) + threadIdx.x;
    // FAULT early_copy 2 out-of-bounds memory-out-of-bounds
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(source));
    if (round == kRounds) break;
    __syncthreads();
    asm volatile("cp.async.wait_all;");
    if (mistake != 3) __syncthreads();
    // FAULT early_copy 3 race race-advice-wait-then-barrier
    // FAULT early_copy 1 race race-advice-copy-in
    sum += tile[127 - threadIdx.x].x;
    if (mistake != 1) __syncthreads();
  }
  out[threadIdx.x] = sum;
}

int main(int count, char** words) {
  struct Launch {
    decltype(&load) kernel;
    int blocks, threads;
  };
  const std::map<std::string, Launch> launches{
      {"load", {load, 1, 128}},
      {"one_waits_for_all", {one_waits_for_all, 1, 128}},
      {"arrivals", {arrivals, 1, 128}},
      {"reuse", {reuse, 1, 128}},
      {"store", {store, 1, 128}},
      {"fence_after_barrier", {fence_after_barrier, 1, 128}},
      {"ring", {ring, 1, 256}},
      {"registers", {registers, 1, 384}},
      {"neighbours", {neighbours, 4, 128}},
      {"early_copy", {early_copy, 1, 128}}};
  constexpr size_t kBytes = 2 * sizeof(Tile);
  __nv_bfloat16* matrix = nullptr;
  float* out = nullptr;
  cudaMalloc(&matrix, kBytes);
  cudaMalloc(&out, kBytes);
  cudaMemset(matrix, 0, kBytes);
  cudaMemset(out, 0, kBytes);
  const auto found = launches.find(words[1]);
  if (found == launches.end()) return 1;
  const auto [kernel, blocks, threads] = found->second;
  kernel<<<blocks, threads>>>(swizzled_tensor_map(matrix, 2 * kSide, kSide, kSide), out,
                              count > 2 ? words[2][0] - '0' : 0);
  cudaDeviceSynchronize();
  cudaFree(matrix);
  cudaFree(out);
}
