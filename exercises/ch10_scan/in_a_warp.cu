// Inclusive running sums that start afresh every 32 elements.
// The budget for 16,384 elements is 2,048 global load requests, no shared loads, and 56,000 warp
// instructions, which is too few for 31 shuffles a warp.
#include <cstdio>
#include <vector>

// All 32 lanes call this. Lane k gets the sum of the values of lanes 0 to k.
__device__ int warp_scan(int value) {
  // TODO: Gather the values of all lower lanes, in five rounds of shuffles.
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
