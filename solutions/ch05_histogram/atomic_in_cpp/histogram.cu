// nvcc compiles this file.

// atomicAdd is a GPU instruction, and only nvcc makes device code. No header can teach it to
// g++, which ignores __device__. So device functions live in a .cu file, beside their kernel.
__device__ void tally(unsigned* bins, unsigned char byte) { atomicAdd(&bins[byte], 1); }

__global__ void count(const unsigned char* data, int n, unsigned* bins) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) tally(bins, data[i]);
}

// data is a device array of n bytes, at least one. bins is a device array of 256 counters.
void histogram(const unsigned char* data, int n, unsigned* bins) {
  cudaMemset(bins, 0, 256 * sizeof(unsigned));
  count<<<(n + 255) / 256, 256>>>(data, n, bins);
}
