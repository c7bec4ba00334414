// Multiplies bf16 matrices with mma.sync. Each lane loads its own part of every fragment.
#include <cstdio>

#include "warpbook_mma.cuh"

// Two neighbouring numbers in one register. The first has an even index.
__device__ unsigned pair_at(const __nv_bfloat16* first) {
  return *reinterpret_cast<const unsigned*>(first);
}

// A block is two warps side by side. Each sums 16 rows and 8 columns of c.
__global__ void multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n,
                         int k) {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int top = blockIdx.y * 16, left = blockIdx.x * 16 + warp * 8;
  const int group = lane / 4, pair = lane % 4 * 2;

  float sums[4] = {};
  for (int start = 0; start < k; start += 16) {
    // TODO: Add the products of the next 16 steps along k, with one mma_m16n8k16.
  }

  c += (top + group) * n + left + pair;
  *reinterpret_cast<unsigned*>(c) = pack_bf16(sums[0], sums[1]);
  *reinterpret_cast<unsigned*>(c + 8 * n) = pack_bf16(sums[2], sums[3]);
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. Each size is a
// multiple of 16, up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  multiply<<<dim3(n / 16, m / 16), 64>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 32;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 112\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
