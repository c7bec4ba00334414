// Multiplies matrices of halves on the tensor cores, and keeps the sums in floats.
#include <cuda_fp16.h>
#include <mma.h>

#include <cstdio>
#include <vector>

namespace wmma = nvcuda::wmma;

constexpr int kTile = 16;
constexpr int kWarps = 4;

// A block is 32 x kWarps threads, so threadIdx.y numbers its warps. Each warp takes one tile of c.
__global__ void multiply(const __half* a, const __half* b, float* c, int m, int n, int k) {
  const int top = (blockIdx.y * kWarps + threadIdx.y) * kTile, left = blockIdx.x * kTile;
  if (top >= m) return;  // The whole warp leaves, or none of it.

  wmma::fragment<wmma::matrix_a, kTile, kTile, kTile, __half, wmma::row_major> a_tile;
  wmma::fragment<wmma::matrix_b, kTile, kTile, kTile, __half, wmma::row_major> b_tile;
  wmma::fragment<wmma::accumulator, kTile, kTile, kTile, float> sums;
  wmma::fill_fragment(sums, 0.0f);

  // The same walk along k as with shared tiles. Every lane passes the same two things: the tile's
  // top left corner, and the length of a row in the matrix that the tile is part of.
  for (int start = 0; start < k; start += kTile) {
    wmma::load_matrix_sync(a_tile, a + top * k + start, k);
    wmma::load_matrix_sync(b_tile, b + start * n + left, n);
    wmma::mma_sync(sums, a_tile, b_tile, sums);
  }
  wmma::store_matrix_sync(c + top * n + left, sums, n, wmma::mem_row_major);
}

// c (m x n) = a (m x k) times b (k x n), summed in float precision. All are device arrays, stored
// row by row. Each size is a multiple of 16, up to 16,384.
void matmul_half(const __half* a, const __half* b, float* c, int m, int n, int k) {
  const dim3 block(32, kWarps), grid(n / kTile, (m / kTile + kWarps - 1) / kWarps);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
}

int main() {
  constexpr int kSize = 32;
  const std::vector<__half> host(kSize * kSize, __float2half(1.5f));
  __half* a;
  float corner, *c;
  cudaMalloc(&a, host.size() * sizeof(__half));
  cudaMalloc(&c, host.size() * sizeof(float));
  cudaMemcpy(a, host.data(), host.size() * sizeof(__half), cudaMemcpyHostToDevice);
  matmul_half(a, a, c, kSize, kSize, kSize);
  cudaMemcpy(&corner, c, sizeof corner, cudaMemcpyDeviceToHost);
  printf("c begins with %g, and should begin with 72\n", corner);
  cudaFree(a);
  cudaFree(c);
}
