// Blurs a picture: each pixel becomes the mean of the 7 x 7 pixels around it, rounded down, and is
// opaque. Beyond the picture's edge, the nearest pixel stands in.
// It is right, but fetches every pixel 49 times. Blur from a tile in shared memory instead. The
// budget is 32,768 sectors loaded for the 128 x 128 picture in main, which fills 2,048.
#include <cstdio>

constexpr int kRadius = 3;
constexpr int kWindow = (2 * kRadius + 1) * (2 * kRadius + 1);
constexpr int kBlock = 16;

__device__ uchar4 nearest_pixel(const uchar4* in, int x, int y, int width, int height) {
  return in[min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1)];
}

__global__ void box_blur(const uchar4* in, uchar4* out, int width, int height) {
  // TODO: Let the block fetch the pixels that it needs once, and take the sums from there.
  const int x = blockIdx.x * kBlock + threadIdx.x, y = blockIdx.y * kBlock + threadIdx.y;
  if (x >= width || y >= height) return;
  int red = 0, green = 0, blue = 0;
  for (int dy = -kRadius; dy <= kRadius; ++dy) {
    for (int dx = -kRadius; dx <= kRadius; ++dx) {
      const uchar4 pixel = nearest_pixel(in, x + dx, y + dy, width, height);
      red += pixel.x;
      green += pixel.y;
      blue += pixel.z;
    }
  }
  out[y * width + x] = make_uchar4(red / kWindow, green / kWindow, blue / kWindow, 255);
}

// in and out are device arrays of `height` rows of `width` pixels. Each size is from 1 to 16,384.
void blur(const uchar4* in, uchar4* out, int width, int height) {
  const dim3 grid((width + kBlock - 1) / kBlock, (height + kBlock - 1) / kBlock);
  box_blur<<<grid, dim3(kBlock, kBlock)>>>(in, out, width, height);
}

int main() {
  uchar4 host[128][128] = {}, *in, *out;
  host[16][16].x = 245;
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  blur(in, out, 128, 128);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  printf("A red dot spreads to %d and %d, which should be 5 and 0\n", host[13][13].x,
         host[13][12].x);
}
