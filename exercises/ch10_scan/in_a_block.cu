// Exclusive running sums that start afresh every 256 elements.
// Build on warp_scan: the budget for 16,384 elements is 2,048 shared store wavefronts, 8,192 shared
// load wavefronts, 2,048 global load requests and 1,024 atomics of each kind.
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;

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
  // TODO: This counts the thread's own value, and knows nothing of the warps before its own.
  return warp_scan(value);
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
