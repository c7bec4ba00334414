// Looks up many keys in a small table, of which each block keeps a copy in shared memory. A block
// may reserve what the table needs and at most 256 bytes more. The budget is 30,000 sectors loaded
// for 65,536 keys and a table of 256: looking them up in global memory takes about 50,000.
#include <cstdio>

__global__ void gather(const float* table, int size, const int* keys, float* out, int n) {
  // TODO: Give the block room for a table whose size is known only at the launch.
  __shared__ float copy[size];
  for (int k = threadIdx.x; k < size; k += blockDim.x) copy[k] = table[k];
  __syncthreads();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    out[i] = copy[keys[i]];
  }
}

// All are device arrays. table has `size` floats, from 1 to 12,000. keys and out have n elements,
// at least one, and every key is an index into the table.
void look_up(const float* table, int size, const int* keys, float* out, int n) {
  gather<<<40, 256>>>(table, size, keys, out, n);
}

int main() {
  const float prices[] = {0.5f, 1.25f, 4};
  const int basket[] = {2, 0, 0, 1};
  float paid[4], *table, *out;
  int* keys;
  cudaMalloc(&table, sizeof prices);
  cudaMalloc(&keys, sizeof basket);
  cudaMalloc(&out, sizeof paid);
  cudaMemcpy(table, prices, sizeof prices, cudaMemcpyHostToDevice);
  cudaMemcpy(keys, basket, sizeof basket, cudaMemcpyHostToDevice);
  look_up(table, 3, keys, out, 4);
  cudaMemcpy(paid, out, sizeof paid, cudaMemcpyDeviceToHost);
  cudaFree(table);
  cudaFree(keys);
  cudaFree(out);
  for (float price : paid) printf("%g\n", price);
}
