// The inclusive running sums of a whole array.
// Copy nothing to the host, and let no thread make more than 1,000 global accesses in a million
// elements. The budget for 70,001 elements is 16,000 global load requests.
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;

// Every thread of the block calls this, once. Thread k gets the sum over threads 0 to k.
__device__ int block_scan(int value) {
  __shared__ int totals[kThreads / 32];
  for (int offset = 1; offset < 32; offset *= 2) {
    const int before = __shfl_up_sync(0xFFFFFFFF, value, offset);
    if (threadIdx.x % 32 >= offset) value += before;
  }
  if (threadIdx.x % 32 == 31) totals[threadIdx.x / 32] = value;
  __syncthreads();
  for (int warp = 0; warp < threadIdx.x / 32; ++warp) value += totals[warp];
  return value;
}

// in and out may be the same array.
__global__ void scan_tiles(const int* in, int* out, int n) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  const int sum = block_scan(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
}

// in and out are device arrays of n ints, from 1 to 2^28 of them, whose sums fit an int. scratch
// is n / 4 + 4096 bytes of device memory, which may hold anything.
void scan(const int* in, int* out, int n, void* scratch) {
  const int tiles = (n + kThreads - 1) / kThreads;
  // TODO: Every tile starts from zero. Give each the sum of all the tiles before it.
  scan_tiles<<<tiles, kThreads>>>(in, out, n);
}

int main() {
  std::vector<int> host(100'000, 1);
  const size_t bytes = host.size() * sizeof(int);
  int *in, *out, *scratch;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMalloc(&scratch, host.size() / 4 + 4096);
  cudaMemcpy(in, host.data(), bytes, cudaMemcpyHostToDevice);
  scan(in, out, host.size(), scratch);
  cudaMemcpy(host.data(), out, bytes, cudaMemcpyDeviceToHost);
  printf("The last sum is %d, and should be 100000\n", host.back());
  cudaFree(in);
  cudaFree(out);
  cudaFree(scratch);
}
