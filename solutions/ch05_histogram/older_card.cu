// Counts one byte, in the best way that each GPU allows.
#include <cstdio>

__global__ void count(const unsigned char* data, int n, unsigned char wanted, unsigned* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned mine = i < n && data[i] == wanted;
  // nvcc compiles device code once for each architecture, with __CUDA_ARCH__ set to 750 for sm_75
  // and 800 for sm_80. It takes #if, since both branches of a plain if must compile.
#if __CUDA_ARCH__ >= 800
  const unsigned sum = __reduce_add_sync(0xFFFFFFFF, mine);  // Adds up the warp's 32 lanes.
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
#else
  if (mine != 0) atomicAdd(total, mine);
#endif
}

// Sets *total to the number of bytes that equal wanted. Both pointers are to device memory.
void count_matches(const unsigned char* data, int n, unsigned char wanted, unsigned* total) {
  cudaMemset(total, 0, sizeof(unsigned));
  count<<<(n + 255) / 256, 256>>>(data, n, wanted, total);
}

int main() {
  const unsigned char word[] = "mississippi";
  unsigned char* data;
  cudaMalloc(&data, sizeof word);
  cudaMemcpy(data, word, sizeof word, cudaMemcpyHostToDevice);
  unsigned host, *total;
  cudaMalloc(&total, sizeof host);
  count_matches(data, sizeof word - 1, 's', total);
  cudaMemcpy(&host, total, sizeof host, cudaMemcpyDeviceToHost);
  printf("%s has %u of s\n", word, host);
  cudaFree(data);
  cudaFree(total);
}
