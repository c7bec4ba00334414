// Inclusive running sums that start afresh every 32 elements.
#include <cstdio>
#include <vector>

// All 32 lanes call this. Lane k gets the sum of the values of lanes 0 to k.
__device__ int warp_scan(int value) {
  // Each round doubles the stretch that a lane has summed, by adding the stretch just before it.
  const int lane = threadIdx.x % 32;
  for (int offset = 1; offset < 32; offset *= 2) {
    // Every lane shuffles, because others read from it. The lowest get their own value back.
    const int before = __shfl_up_sync(0xFFFFFFFF, value, offset);
    if (lane >= offset) value += before;
  }
  return value;
}

__global__ void scan_each_warp(const int* in, int* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int sum = warp_scan(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
}

// in and out are device arrays of n elements, at least one.
void scan_warps(const int* in, int* out, int n) {
  scan_each_warp<<<(n + 255) / 256, 256>>>(in, out, n);
}

int main() {
  std::vector<int> host(40, 1);
  const size_t bytes = host.size() * sizeof(int);
  int *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemcpy(in, host.data(), bytes, cudaMemcpyHostToDevice);
  scan_warps(in, out, host.size());
  cudaMemcpy(host.data(), out, bytes, cudaMemcpyDeviceToHost);
  printf("out[37] is %d, and should be 6\n", host[37]);
  cudaFree(in);
  cudaFree(out);
}
