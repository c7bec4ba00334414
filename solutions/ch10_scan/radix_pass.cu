// One pass of a radix sort: keys whose given bit is 0 go first, and then those where it is 1.
// Within each side, the keys keep their order.
#include <cstdio>
#include <utility>

// A short, slow scan, to leave room for the task.
__global__ void carry(int* sums, int n, int stride) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && (i & stride)) sums[i] += sums[i / stride * stride - 1];
}

// Replaces a device array with its inclusive running sums.
void scan_in_place(int* sums, int n) {
  for (int stride = 1; stride < n; stride *= 2) carry<<<(n + 255) / 256, 256>>>(sums, n, stride);
}

__global__ void flag(const unsigned* keys, int n, int bit, int* flags) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) flags[i] = (keys[i] >> bit) & 1;
}

// ones[i] counts the ones up to and including key i. Every other key is a zero, so one scan gives
// the places on both sides.
__global__ void scatter(const unsigned* keys, int n, int bit, const int* ones, unsigned* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const int all_zeros = n - ones[n - 1];
  const bool is_one = (keys[i] >> bit) & 1;
  out[is_one ? all_zeros + ones[i] - 1 : i - ones[i]] = keys[i];
}

// Device arrays of n elements, at least one. bit is from 0, the lowest, to 31.
void split(const unsigned* keys, int n, int bit, unsigned* out, int* scratch) {
  const int blocks = (n + 255) / 256;
  flag<<<blocks, 256>>>(keys, n, bit, scratch);
  scan_in_place(scratch, n);
  scatter<<<blocks, 256>>>(keys, n, bit, scratch, out);
}

int main() {
  unsigned host[] = {5, 2, 7, 0, 3, 6}, *keys, *out;
  int* scratch;
  cudaMalloc(&keys, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMalloc(&scratch, sizeof host);
  cudaMemcpy(keys, host, sizeof host, cudaMemcpyHostToDevice);
  for (int bit = 0; bit < 3; ++bit) {
    split(keys, 6, bit, out, scratch);
    std::swap(keys, out);
  }
  cudaMemcpy(host, keys, sizeof host, cudaMemcpyDeviceToHost);
  for (const unsigned key : host) printf("%u ", key);
  printf("should be in order\n");
  cudaFree(keys);
  cudaFree(out);
  cudaFree(scratch);
}
