// One pass of a radix sort: keys whose given bit is 0 go first, and then those where it is 1.
// Within each side, the keys keep their order. The budget is no atomics: they hand out places in
// whatever order the threads arrive.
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

// Device arrays of n elements, at least one. bit is from 0, the lowest, to 31.
void split(const unsigned* keys, int n, int bit, unsigned* out, int* scratch) {
  // TODO: Work out a place for every key, on its own side, and put it there.
  cudaMemcpy(out, keys, n * sizeof(unsigned), cudaMemcpyDeviceToDevice);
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
