// Speed challenge: multiply bf16 matrices as fast as Hopper can. To pass, be right and do the whole
// product with wgmma. `./warpbook bench ch18.fast_wgmma` times a passing answer, with all three
// sizes at 4,096.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kThreads = 256;

// TODO: Put your answer to ch18.producer_consumer in this one's place, and never let its tensor
// cores rest.
__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
  const int row = blockIdx.y, col = blockIdx.x * kThreads + threadIdx.x;
  float sum = 0;
  for (int p = 0; p < k; ++p)
    sum += __bfloat162float(a[row * k + p]) * __bfloat162float(b[col * k + p]);
  c[row * n + col] = __float2bfloat16(sum);
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m and n are multiples
// of 256 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(n / kThreads, m), kThreads>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 256;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 896\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
