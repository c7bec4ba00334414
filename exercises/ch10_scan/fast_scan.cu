// The speed challenge: the inclusive running sums of a whole array, as fast as you can. To pass,
// copy nothing to the host, let no thread make more than 1,000 global accesses in a million
// elements, and scan 70,001 elements with at most 16,000 global load requests.
#include <cstdio>
#include <vector>

// Before this launch, each stretch of `stride` sums is a scan of its own. It joins them in pairs.
__global__ void carry(int* sums, int n, int stride) {
  const int pair = blockIdx.x * blockDim.x + threadIdx.x;
  const int second = pair / stride * 2 * stride + stride, i = second + pair % stride;
  if (i < n) sums[i] += sums[second - 1];
}

// in and out are device arrays of n ints, from 1 to 2^28 of them, whose sums fit an int. scratch
// is n / 4 + 4096 bytes of device memory, which may hold anything. All three come straight from
// cudaMalloc, so they are aligned for any load.
void scan(const int* in, int* out, int n, void* scratch) {
  // TODO: This goes through the array once for every doubling. Come as near to once as you can.
  cudaMemcpy(out, in, n * sizeof(int), cudaMemcpyDeviceToDevice);
  for (int stride = 1; stride < n; stride *= 2) carry<<<n / 512 + 1, 256>>>(out, n, stride);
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
