// A sum that reads its input as fast as memory can deliver it, in one kernel.
#include <cstdio>
#include <vector>

constexpr int kLanes = 32;
constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kThreads = 512;
constexpr int kWarps = kThreads / kLanes;
constexpr int kLoads = 8;  // The float4s that each thread reads.
constexpr int kPerBlock = 4 * kLoads * kThreads;

// Lane 0 gets the sum of the warp's values.
__device__ float warp_sum(float value) {
  for (int distance = kLanes / 2; distance > 0; distance /= 2)
    value += __shfl_down_sync(kAllLanes, value, distance);
  return value;
}

// Thread 0 gets the sum of the block's values.
__device__ float block_sum(float value) {
  __shared__ float warp_sums[kWarps];
  const int lane = threadIdx.x % kLanes, warp = threadIdx.x / kLanes;
  value = warp_sum(value);
  if (lane == 0) warp_sums[warp] = value;
  __syncthreads();
  if (warp == 0) value = warp_sum(lane < kWarps ? warp_sums[lane] : 0.0f);
  return value;
}

__global__ void add_up(const float* __restrict__ values, int n, float* total) {
  // Ask for all of this thread's groups of four before using any, so that their waits overlap.
  const float4* groups = reinterpret_cast<const float4*>(values);
  const int first = blockIdx.x * kLoads * kThreads + threadIdx.x;
  float4 loaded[kLoads];
#pragma unroll
  for (int i = 0; i < kLoads; ++i) {
    const int group = first + i * kThreads;
    loaded[i] = group < n / 4 ? groups[group] : make_float4(0, 0, 0, 0);
  }

  // Most of the additions happen here, in registers, where no thread waits for another.
  float mine = 0;
#pragma unroll
  for (int i = 0; i < kLoads; ++i)
    mine += (loaded[i].x + loaded[i].y) + (loaded[i].z + loaded[i].w);

  // Up to three values follow the last whole group, and the first threads take one each.
  if (first < n % 4) mine += values[n - 1 - first];

  // Atomics on one address take turns. At one for every 64 KiB read, no queue builds up.
  const float block_total = block_sum(mine);
  if (threadIdx.x == 0) atomicAdd(total, block_total);
}

// values is a device array of n floats, straight from cudaMalloc, and n is from 1 to 2^28.
// total points to a float on the device, which may hold anything.
void sum(const float* values, int n, float* total) {
  cudaMemset(total, 0, sizeof(float));
  add_up<<<(n + kPerBlock - 1) / kPerBlock, kThreads>>>(values, n, total);
}

int main() {
  constexpr int kLength = 50'003;
  const std::vector<float> ones(kLength, 1.0f);
  float result, *values, *total;
  cudaMalloc(&values, kLength * sizeof(float));
  cudaMalloc(&total, sizeof(float));
  cudaMemcpy(values, ones.data(), kLength * sizeof(float), cudaMemcpyHostToDevice);
  sum(values, kLength, total);
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  printf("The sum is %g, and should be %d\n", result, kLength);
  cudaFree(values);
  cudaFree(total);
}
