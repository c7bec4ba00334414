// Exclusive running sums that start afresh every 256 elements.
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;
constexpr int kWarps = kThreads / 32;

// All 32 lanes call this. Lane k gets the sum of the values of lanes 0 to k.
__device__ int warp_scan(int value) {
  for (int offset = 1; offset < 32; offset *= 2) {
    const int before = __shfl_up_sync(0xFFFFFFFF, value, offset);
    if (threadIdx.x % 32 >= offset) value += before;
  }
  return value;
}

// Every thread of the block calls this, and gets the sum of the values of the threads before it.
__device__ int sum_before(int value) {
  __shared__ int totals[kWarps];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;

  // Scan each warp. Its last lane then holds the warp's total.
  const int in_warp = warp_scan(value);
  if (lane == 31) totals[warp] = in_warp;
  __syncthreads();

  // Scan the totals, so that totals[w] is the sum of warps 0 to w.
  if (warp == 0) {
    const int running = warp_scan(lane < kWarps ? totals[lane] : 0);
    if (lane < kWarps) totals[lane] = running;
  }
  __syncthreads();

  // Add the warps before this one. Taking away the thread's own value makes the sum exclusive.
  const int earlier_warps = warp > 0 ? totals[warp - 1] : 0;
  return earlier_warps + in_warp - value;
}

__global__ void scan_each_block(const int* in, int* out, int n) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  const int sum = sum_before(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
}

// in and out are device arrays of n elements, at least one.
void scan_blocks(const int* in, int* out, int n) {
  scan_each_block<<<(n + kThreads - 1) / kThreads, kThreads>>>(in, out, n);
}

int main() {
  std::vector<int> host(400, 1);
  const size_t bytes = host.size() * sizeof(int);
  int *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemcpy(in, host.data(), bytes, cudaMemcpyHostToDevice);
  scan_blocks(in, out, host.size());
  cudaMemcpy(host.data(), out, bytes, cudaMemcpyDeviceToHost);
  printf("out[356] is %d, and should be 100\n", host[356]);
  cudaFree(in);
  cudaFree(out);
}
