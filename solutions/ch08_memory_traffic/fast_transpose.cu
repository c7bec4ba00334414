// A transpose that moves memory about as fast as a plain copy does.
#include <cstdio>
#include <vector>

constexpr int kTile = 64;  // A tile's row is 256 bytes, and memory is quicker in long runs.
constexpr int kRows = 8;   // The rows of threads in a block.
constexpr int kPerThread = kTile / kRows;

__host__ __device__ int tiles_in(int length) { return (length + kTile - 1) / kTile; }

__global__ void transpose_tiles(const float* __restrict__ in, float* __restrict__ out, int width,
                                int height) {
  // The spare column spreads each column of the tile over all the banks.
  __shared__ float tile[kTile][kTile + 1];

  // Blocks are numbered down the input, which is along the output's rows. Blocks that run at the
  // same time then write next to one another, and scattered writes cost more than scattered reads.
  const int top = blockIdx.x % tiles_in(height) * kTile;
  const int left = blockIdx.x / tiles_in(height) * kTile;
  const int x = threadIdx.x;

  // Ask for all of this thread's elements before using any, so that their waits overlap.
  float values[kPerThread];
#pragma unroll
  for (int i = 0; i < kPerThread; ++i) {
    const int y = threadIdx.y + i * kRows;
    const bool inside = top + y < height && left + x < width;
    values[i] = inside ? in[size_t(top + y) * width + left + x] : 0.0f;
  }
#pragma unroll
  for (int i = 0; i < kPerThread; ++i) tile[threadIdx.y + i * kRows][x] = values[i];
  __syncthreads();

  // Read the tile down its columns, so that a warp writes neighbouring elements of the output.
#pragma unroll
  for (int i = 0; i < kPerThread; ++i) {
    const int y = threadIdx.y + i * kRows;
    if (left + y < width && top + x < height) out[size_t(left + y) * height + top + x] = tile[x][y];
  }
}

// in is a device array with `height` rows of `width` floats, and out gets `width` rows of `height`.
// Both sizes are at least 1.
void transpose(const float* in, float* out, int width, int height) {
  // The grid has one dimension, because a second would stop at 65,535 tiles.
  const int blocks = tiles_in(width) * tiles_in(height);
  transpose_tiles<<<blocks, dim3(kTile, kRows)>>>(in, out, width, height);
}

int main() {
  constexpr int kWidth = 320, kHeight = 192;
  std::vector<float> host(kWidth * kHeight);
  for (int i = 0; i < kWidth * kHeight; ++i) host[i] = i;
  const size_t bytes = host.size() * sizeof(float);
  float *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemcpy(in, host.data(), bytes, cudaMemcpyHostToDevice);
  transpose(in, out, kWidth, kHeight);
  cudaMemcpy(host.data(), out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  printf("out starts %g %g %g, and should start 0 320 640\n", host[0], host[1], host[2]);
}
