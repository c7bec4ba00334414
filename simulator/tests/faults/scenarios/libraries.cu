// Kernels built on cooperative groups, libcu++ and CUB.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cuda/atomic>

#include "scenario.cuh"

namespace cg = cooperative_groups;
using Flag = cuda::atomic_ref<int, cuda::thread_scope_device>;

SCENARIO(grid_sync_between_steps, 4, 64, true) {
  const int i = global_index();
  for (int step = 0; step < 3; ++step) {
    const int neighbour = in[(i + 100) % 256];
    cg::this_grid().sync();
    in[i] += neighbour;
    cg::this_grid().sync();
  }
}

SCENARIO(grid_sync_missing_once, 4, 64, true) {
  const int i = global_index();
  out[i] = i;
  cg::this_grid().sync();
  const int neighbour = out[(i + 64) % 256];  // FAULT race
  cg::this_thread_block().sync();
  out[i] += neighbour;
}

SCENARIO(tiles_of_eight, 1, 64) {
  __shared__ int tile[64];
  const auto group = cg::tiled_partition<8>(cg::this_thread_block());
  tile[threadIdx.x] = in[threadIdx.x];
  group.sync();
  out[threadIdx.x] = cg::reduce(group, tile[threadIdx.x ^ 7], cg::plus<int>());
}

SCENARIO(release_and_acquire, 2, 1) {
  Flag ready(out[0]);
  if (blockIdx.x == 1) {
    out[1] = 42;
    ready.store(1, cuda::memory_order_release);
  } else {
    while (ready.load(cuda::memory_order_acquire) == 0) {
    }
    out[2] = out[1];
  }
}

SCENARIO(relaxed_flag, 2, 1) {
  Flag ready(out[0]);
  if (blockIdx.x == 0) {
    out[1] = 42;
    ready.store(1, cuda::memory_order_relaxed);
  } else {
    while (ready.load(cuda::memory_order_relaxed) == 0) {
    }
    out[2] = out[1];  // FAULT race
  }
}

SCENARIO(lock_of_atomic_ref, 2, 8) {
  Flag mutex(out[0]);
  while (mutex.exchange(1) != 0) {
  }
  out[1] += 1;
  mutex.store(0);
  Flag(out[2]).fetch_max(global_index());
}

SCENARIO(scan_of_partial_tile, 1, 64) {
  using Load = cub::BlockLoad<int, 64, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Scan = cub::BlockScan<int, 64>;
  using Store = cub::BlockStore<int, 64, 4, cub::BLOCK_STORE_WARP_TRANSPOSE>;
  __shared__ union {
    Load::TempStorage load;
    Scan::TempStorage scan;
    Store::TempStorage store;
  } storage;
  int items[4];
  Load(storage.load).Load(in, items, 150);
  __syncthreads();
  Scan(storage.scan).InclusiveSum(items, items);
  __syncthreads();
  Store(storage.store).Store(out, items, 150);
}

SCENARIO(reduction_of_partial_tile, 1, 128) {
  using Reduce = cub::BlockReduce<int, 128>;
  __shared__ Reduce::TempStorage storage;
  int item;
  if (threadIdx.x < 70) item = in[threadIdx.x];
  const int sum = Reduce(storage).Sum(item, 70);
  if (threadIdx.x == 0) out[0] = sum;
}

SCENARIO(storage_reused_without_barrier, 1, 128) {
  using Reduce = cub::BlockReduce<int, 128>;
  __shared__ Reduce::TempStorage storage;
  for (int round = 0; round < 2; ++round) {
    const int sum = Reduce(storage).Sum(in[round * 128 + threadIdx.x]);  // FAULT race
    if (threadIdx.x == 0) out[round] = sum;
  }
}

SCENARIO(block_sort, 1, 64) {
  using Sort = cub::BlockRadixSort<int, 64, 2>;
  __shared__ Sort::TempStorage storage;
  int keys[2] = {in[threadIdx.x] * 37 % 101, in[threadIdx.x] * 11 % 67};
  Sort(storage).Sort(keys, 0, 8);
  out[threadIdx.x] = keys[0] + keys[1];
}

__device__ bool is_last_block(int* counter, cuda::memory_order order) {
  return Flag(*counter).fetch_add(1, order) == gridDim.x - 1;
}

SCENARIO(last_block_acquires, 4, 1) {
  fresh[blockIdx.x] = 1;
  if (is_last_block(out, cuda::memory_order_acq_rel)) out[1] = fresh[0];
}

SCENARIO(last_block_only_releases, 4, 1) {
  fresh[blockIdx.x] = 1;
  if (is_last_block(out, cuda::memory_order_release)) out[1] = fresh[0];  // FAULT race
}

SCENARIO(last_block_acquires_by_a_fence, 4, 1) {
  fresh[blockIdx.x] = 1;
  if (!is_last_block(out, cuda::memory_order_release)) return;
  cuda::atomic_thread_fence(cuda::memory_order_acquire, cuda::thread_scope_device);
  out[1] = fresh[0];
}

SCENARIO(blocks_take_turns_without_a_release, 2, 1) {
  while (Flag(out[0]).load(cuda::memory_order_acquire) != blockIdx.x) {
  }
  out[blockIdx.x + 2] = out[blockIdx.x + 1] + 1;  // FAULT race
  Flag(out[0]).fetch_add(1, cuda::memory_order_acquire);
}
