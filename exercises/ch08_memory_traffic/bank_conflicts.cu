// This transpose wastes no global memory, but its lanes queue for shared memory. Keep the tile, and
// end the queue. For the 320 x 192 matrix in main, the budget is 4,500 wavefronts each for shared
// loads and stores (1,920 would be perfect), and still 11,000 sectors each for global ones.
#include <cstdio>
#include <vector>

constexpr int kTile = 32;
constexpr int kRows = 8;  // A block is kTile x kRows threads, so each thread moves four elements.

__global__ void transpose_tile(const float* in, float* out, int width, int height) {
  // TODO: Lay the tile out so that a column is spread over the banks, as a row is.
  __shared__ float tile[kTile][kTile];
  const int left = blockIdx.x * kTile, top = blockIdx.y * kTile;
  const int lane = threadIdx.x;

  for (int row = threadIdx.y; row < kTile; row += kRows) {
    const int x = left + lane, y = top + row;
    if (x < width && y < height) tile[row][lane] = in[y * width + x];
  }
  __syncthreads();

  for (int column = threadIdx.y; column < kTile; column += kRows) {
    const int x = left + column, y = top + lane;
    if (x < width && y < height) out[x * height + y] = tile[lane][column];
  }
}

// in is a device array of `height` rows of `width` floats, and out gets `width` rows of `height`.
// Both come straight from cudaMalloc. Each size is from 1 to 16,384.
void transpose(const float* in, float* out, int width, int height) {
  const dim3 grid((width + kTile - 1) / kTile, (height + kTile - 1) / kTile);
  transpose_tile<<<grid, dim3(kTile, kRows)>>>(in, out, width, height);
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
