// Speed challenge: transpose a matrix as fast as memory can move it.
// To pass, be right for every size, and within this budget for the 320 x 192 matrix in main: 11,000
// sectors loaded and as many stored, and 9,000 wavefronts each for shared loads and stores.
// With a GPU, `./warpbook bench ch08.fast_transpose` then times 16,384 x 16,384.
#include <cstdio>
#include <vector>

// TODO: The kernel and its launch are yours. Waste no traffic, and keep many loads in flight.
__global__ void move_element(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}

// in is a device array of `height` rows of `width` floats, and out gets `width` rows of `height`.
// Both come straight from cudaMalloc. Each size is from 1 to 16,384.
void transpose(const float* in, float* out, int width, int height) {
  const dim3 block(32, 8), grid((width + 31) / 32, (height + 7) / 8);
  move_element<<<grid, block>>>(in, out, width, height);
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
