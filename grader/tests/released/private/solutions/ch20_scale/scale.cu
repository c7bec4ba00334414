// Scale: multiplies every element of an array by a factor.
#include <cstdio>

__global__ void scale_kernel(const int* in, int* out, int factor, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // The last block may have spare threads, which must touch nothing.
  if (i < n) out[i] = factor * in[i];
}

// in and out are device arrays of n elements, and n is at least 1.
void scale(const int* in, int* out, int factor, int n) {
  const int threads = 256;
  const int blocks = (n + threads - 1) / threads;
  scale_kernel<<<blocks, threads>>>(in, out, factor, n);
}

int main() {
  int values[] = {1, 2, 3};
  int *in, *out;
  cudaMalloc(&in, sizeof values);
  cudaMalloc(&out, sizeof values);
  cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
  scale(in, out, 10, 3);
  cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", values[0], values[1], values[2]);
  cudaFree(in);
  cudaFree(out);
}
