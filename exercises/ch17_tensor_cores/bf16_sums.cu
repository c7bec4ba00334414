// Multiplies matrices of bf16 numbers, with a thread for each element of the result.
#include <cuda_bf16.h>

#include <cstdio>

__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m,
                         int n, int k) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  // TODO: Every index is right, yet digits get lost. Keep them until the result is stored.
  __nv_bfloat16 sum = __float2bfloat16(0.0f);
  for (int p = 0; p < k; ++p) sum += a[row * k + p] * b[col * k + p];
  c[row * n + col] = sum;
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. Each size is from 1
// to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  const dim3 block(8, 16), grid((n + 7) / 8, (m + 15) / 16);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
}

int main() {
  constexpr int kLength = 1000;
  __nv_bfloat16 *ones, *c;
  cudaMallocManaged(&ones, kLength * sizeof *ones);
  cudaMallocManaged(&c, sizeof *c);
  for (int i = 0; i < kLength; ++i) ones[i] = __float2bfloat16(1.0f);
  matmul_bf16(ones, ones, c, 1, 1, kLength);
  cudaDeviceSynchronize();
  printf("%d ones add up to %g\n", kLength, __bfloat162float(*c));
  cudaFree(ones);
  cudaFree(c);
}
