// Round a matrix of floats to bf16. A block goes along a band of rows. Its threads fill a tile in
// shared memory, and a tensor copy takes each tile away.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kRows = 16, kColumns = 64, kThreads = 256;

// TODO: Every barrier is in its place, and yet a copy may store what the tile held before. Make
// sure that it sees what the threads wrote.
__global__ void round_band(const float* in, const __grid_constant__ CUtensorMap out, int rows,
                           int columns) {
  __shared__ __align__(1024) __nv_bfloat16 tile[kRows][kColumns];
  const int top = blockIdx.x * kRows;
  for (int left = 0; left < columns; left += kColumns) {
    for (int i = threadIdx.x; i < kRows * kColumns; i += kThreads) {
      const int y = i / kColumns, x = i % kColumns;
      const bool is_inside = top + y < rows && left + x < columns;
      const float value = is_inside ? in[(top + y) * columns + left + x] : 0;
      tile[y][x ^ (y % 8 * 8)] = __float2bfloat16(value);  // The copy undoes this swizzle.
    }
    __syncthreads();
    if (threadIdx.x == 0) {
      tma_store(out, left, top, tile);
      tma_store_commit();
      tma_store_wait<0>();
    }
    __syncthreads();  // The copy has read the tile.
  }
}

// Both matrices are stored row by row, and come straight from cudaMalloc. `columns` is a multiple
// of 8. Each size is up to 16,384.
void round_to_bf16(const float* in, __nv_bfloat16* out, int rows, int columns) {
  round_band<<<(rows + kRows - 1) / kRows, kThreads>>>(
      in, swizzled_tensor_map(out, rows, columns, kRows), rows, columns);
}

int main() {
  constexpr int kLength = 264;
  float* in;
  __nv_bfloat16* out;
  cudaMallocManaged(&in, kLength * sizeof *in);
  cudaMallocManaged(&out, kLength * sizeof *out);
  for (int i = 0; i < kLength; ++i) in[i] = i;
  round_to_bf16(in, out, 1, kLength);
  cudaDeviceSynchronize();
  printf("263 became %g, and should become 264\n", __bfloat162float(out[263]));
  cudaFree(in);
  cudaFree(out);
}
