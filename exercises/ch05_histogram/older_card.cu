// Counts one byte. This builds for sm_80 and later, but it must build and work for sm_75 too.
#include <cstdio>

__global__ void count(const unsigned char* data, int n, unsigned char wanted, unsigned* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned mine = i < n && data[i] == wanted;
  // TODO: Keep these two lines for sm_80 and later, and give older GPUs another way to count.
  const unsigned sum = __reduce_add_sync(0xFFFFFFFF, mine);  // Adds up the warp's 32 lanes.
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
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
