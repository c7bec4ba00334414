// Wrong uses of matrices, grids, asynchronous copies and alloca. The argument names one, and so
// does a comment on the line at fault.
#include <alloca.h>
#include <cooperative_groups.h>
#include <cuda_pipeline.h>
#include <mma.h>

#include <cstring>

using namespace nvcuda::wmma;
using Sums = fragment<accumulator, 16, 16, 16, float>;

constexpr int kElements = 256;

__global__ void wide_stride(float* data) {
  Sums sums;
  load_matrix_sync(sums, data, 32, mem_row_major);  // wide_stride
}

__global__ void half_a_warp(float* data) {
  if (threadIdx.x >= 16) return;
  Sums sums;
  load_matrix_sync(sums, data, 16, mem_row_major);  // half_a_warp
}

__device__ void store_zeros(float* tile, int stride) {
  Sums sums;
  fill_fragment(sums, 0);
  store_matrix_sync(tile, sums, stride, mem_row_major);  // odd_stride odd_start tile_by_lane
}

__shared__ __align__(32) float room[3 * kElements];
__global__ void odd_stride(float*) { store_zeros(room, 18); }
__global__ void odd_start(float*) { store_zeros(room + 2, 16); }
__global__ void tile_by_lane(float*) { store_zeros(room + threadIdx.x / 16 * kElements, 16); }

__global__ void plain_grid_sync(float*) {
  cooperative_groups::this_grid().sync();  // plain_grid_sync
}

__global__ void no_fill(float* data) {
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, row_major> b;
  fill_fragment(a, 1);
  fill_fragment(b, 1);
  Sums sums;
  mma_sync(sums, a, b, sums);  // no_fill
  store_matrix_sync(data, sums, 16, mem_row_major);
}

__global__ void early_read(float* data) {
  __shared__ float tiles[2][32];
  for (auto& tile : tiles) {
    __pipeline_memcpy_async(&tile[threadIdx.x], &data[threadIdx.x], sizeof(float));
    __pipeline_commit();
  }
  __pipeline_wait_prior(1);
  data[32 + threadIdx.x] = tiles[0][threadIdx.x];
  data[64 + threadIdx.x] = tiles[1][threadIdx.x];  // early_read
}

__global__ void long_copy(float* data) {
  __shared__ float tile[32];
  __pipeline_memcpy_async(&tile[threadIdx.x], &data[240 + threadIdx.x], 4);  // long_copy
  __pipeline_commit();
  __pipeline_wait_prior(0);
}

__global__ void short_alloca(float* data) {
  auto* values = static_cast<float*>(alloca((threadIdx.x + 1) * sizeof(float)));
  values[1] = data[0];  // short_alloca
}

int main(int, char** argv) {
  float* data;
  cudaMalloc(&data, kElements * sizeof(float));
  cudaMemset(data, 0, kElements * sizeof(float));
#define TRY(kernel) \
  if (strcmp(argv[1], #kernel) == 0) (kernel)<<<1, 32>>>(data)
  TRY(wide_stride);
  TRY(half_a_warp);
  TRY(odd_stride);
  TRY(odd_start);
  TRY(tile_by_lane);
  TRY(plain_grid_sync);
  TRY(no_fill);
  TRY(early_read);
  TRY(long_copy);
  TRY(short_alloca);
  cudaDeviceSynchronize();
  cudaFree(data);
}
