// Add up the 3 x 3 pixels round each pixel. One tensor copy brings a block its tile and the halo,
// with no test for the picture's edges.
#include <cstdio>

#include "warpbook_hopper.cuh"

constexpr int kTileWidth = 32, kTileHeight = 8;
// A box must start at a multiple of 16 bytes, so the halo is four pixels wide at the sides.
constexpr int kHaloX = 4, kHaloY = 1;
constexpr int kBoxWidth = kTileWidth + 2 * kHaloX, kBoxHeight = kTileHeight + 2 * kHaloY;

__global__ void add_up(const __grid_constant__ CUtensorMap map, float* out, int width, int height) {
  __shared__ __align__(128) float box[kBoxHeight][kBoxWidth];
  __shared__ Mbarrier arrived;
  const int left = blockIdx.x * kTileWidth, top = blockIdx.y * kTileHeight;
  const bool is_first = threadIdx.x == 0 && threadIdx.y == 0;
  if (is_first) mbarrier_init(&arrived, 1);
  __syncthreads();

  // TODO: Fill `box` with one tensor copy, and let no thread go on before it has arrived.

  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx)
      sum += box[kHaloY + threadIdx.y + dy][kHaloX + threadIdx.x + dx];
  }
  const int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = sum;
}

// Pixels outside the picture count as 0. The rows of `in` start `pitch` floats apart, a multiple of
// 4, with garbage between them. Those of `out` have no gaps. Both come straight from cudaMalloc.
// Each side is from 1 to 16,384.
void sum_neighbours(const float* in, float* out, int width, int height, int pitch) {
  CUtensorMap map{};
  // TODO: Make `map` describe `in`, and the box that a block needs of it.
  const dim3 blocks((width + kTileWidth - 1) / kTileWidth,
                    (height + kTileHeight - 1) / kTileHeight);
  add_up<<<blocks, dim3(kTileWidth, kTileHeight)>>>(map, out, width, height);
}

int main() {
  constexpr int kSide = 3, kPitch = 4;
  const float pixels[kSide][kPitch] = {{1, 1, 1, 99}, {1, 1, 1, 99}, {1, 1, 1, 99}};
  float *in, *out, sums[kSide * kSide];
  cudaMalloc(&in, sizeof pixels);
  cudaMalloc(&out, sizeof sums);
  cudaMemcpy(in, pixels, sizeof pixels, cudaMemcpyHostToDevice);
  sum_neighbours(in, out, kSide, kSide, kPitch);
  cudaMemcpy(sums, out, sizeof sums, cudaMemcpyDeviceToHost);
  printf("the first row is %g %g %g, and should be 4 6 4\n", sums[0], sums[1], sums[2]);
  cudaFree(in);
  cudaFree(out);
}
