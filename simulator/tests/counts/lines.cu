#include <mma.h>

// A kernel whose counts can be worked out by hand: two warps of which 48 threads work.
__global__ void tally(const int* in, int* total, int n) {
  const int i = threadIdx.x;
  if (i >= n) return;
  int sum = 0;
#pragma unroll 1
  for (int k = 0; k < 3; ++k) sum += in[k * 64 + i];
  atomicAdd(total + i, sum);
}

// Each warp multiplies two tiles, and each thread counts once.
__global__ void multiply(float* out) {
  using namespace nvcuda::wmma;
  __shared__ int arrived;
  if (threadIdx.x == 0) arrived = 0;
  __syncthreads();
  atomicAdd(&arrived, 1);
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, row_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  fill_fragment(a, 1);
  fill_fragment(b, 1);
  fill_fragment(c, 0);
  mma_sync(c, a, b, c);
  __syncthreads();
  out[threadIdx.x] = c.x[0] + arrived;
}

int main() {
  int *in, *total;
  cudaMalloc(&in, 1024);
  cudaMalloc(&total, 1024);
  cudaMemset(in, 0, 1024);
  cudaMemset(total, 0, 1024);
  tally<<<1, 64>>>(in, total, 48);
  tally<<<1, 64>>>(in, total, 48);
  multiply<<<1, 64>>>(reinterpret_cast<float*>(total));
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(total);
}
