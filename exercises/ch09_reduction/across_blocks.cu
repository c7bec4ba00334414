// Blocks reach the atomic in any order, so the last digits of this sum change from run to run. Make
// it repeatable. The budget is no atomics at all. Keep many blocks, and copy nothing to the host.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;
constexpr int kMostBlocks = 1024;

__device__ float partials[kMostBlocks];  // Global memory that lasts from one launch to the next.

// Every thread of the block calls this, and gets the sum of all their values.
__device__ float block_sum(float value) {
  __shared__ float warp_sums[kThreads / 32];
  for (int bit = 16; bit > 0; bit /= 2) value += __shfl_xor_sync(0xFFFFFFFF, value, bit);
  if (threadIdx.x % 32 == 0) warp_sums[threadIdx.x / 32] = value;
  __syncthreads();
  float result = 0;
  for (const float part : warp_sums) result += part;
  __syncthreads();  // A second call may now reuse warp_sums.
  return result;
}

__global__ void add_blocks(const float* values, int n, float* total) {
  float mine = 0;
  for (int i = blockIdx.x * kThreads + threadIdx.x; i < n; i += gridDim.x * kThreads)
    mine += values[i];
  const float part = block_sum(mine);
  // TODO: Add up the blocks' parts in an order that does not depend on which block finishes first.
  if (threadIdx.x == 0) atomicAdd(total, part);
}

// values is a device array of n floats, from 1 to 2^28 of them. *total may hold anything.
void sum(const float* values, int n, float* total) {
  const int blocks = std::min((n + kThreads - 1) / kThreads, kMostBlocks);
  cudaMemset(total, 0, sizeof(float));
  add_blocks<<<blocks, kThreads>>>(values, n, total);
}

int main() {
  const std::vector<float> halves(100'000, 0.5f);
  float result, *values, *total;
  cudaMalloc(&values, halves.size() * sizeof(float));
  cudaMalloc(&total, sizeof(float));
  cudaMemcpy(values, halves.data(), halves.size() * sizeof(float), cudaMemcpyHostToDevice);
  sum(values, halves.size(), total);
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  printf("The sum is %g, and should be 50000\n", result);
  cudaFree(values);
  cudaFree(total);
}
