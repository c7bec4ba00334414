// Sums many short lists, with a tile of 8 lanes for each. The lists lie end to end: list k runs
// from values[starts[k]] up to, but not including, values[starts[k + 1]]. An empty list sums to 0.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include <cstdio>

namespace cg = cooperative_groups;

constexpr int kThreads = 256;
constexpr int kLanes = 8;

__global__ void add_lists(const int* values, const int* starts, int lists, int* sums) {
  const auto tile = cg::tiled_partition<kLanes>(cg::this_thread_block());
  const int list = blockIdx.x * tile.meta_group_size() + tile.meta_group_rank();
  if (list >= lists) return;  // A whole tile leaves together, and the others do not need it.

  // The tile walks its list as a grid would walk an array.
  int mine = 0;
  for (int i = starts[list] + tile.thread_rank(); i < starts[list + 1]; i += tile.size())
    mine += values[i];

  // The tile knows its own mask, so it does not matter what the rest of the warp is doing.
  const int all = cg::reduce(tile, mine, cg::plus<int>());
  if (tile.thread_rank() == 0) sums[list] = all;
}

// All pointers are device memory. There is at least one list, and starts has lists + 1 elements.
void sum_lists(const int* values, const int* starts, int lists, int* sums) {
  add_lists<<<(lists * kLanes + kThreads - 1) / kThreads, kThreads>>>(values, starts, lists, sums);
}

int main() {
  int host[] = {1, 2, 3, 40, 50, /* starts: */ 0, 3, 5, /* sums: */ 0, 0}, *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  sum_lists(device, device + 5, 2, device + 8);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  printf("The sums are %d and %d, and should be 6 and 90\n", host[8], host[9]);
  cudaFree(device);
}
