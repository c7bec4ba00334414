// A grey picture on the device has padded rows: each starts `pitch` bytes after the one before.
// pitch is a multiple of 4, and at least the bytes of `width` floats. The padding is not yours to
// change. width and height are from 1 to 16,384.
#include <cstdio>

__global__ void add_light(float* image, size_t pitch, int width, int height, float light) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  // TODO: Find the row where it really starts.
  float* row = image + y * width;
  row[x] += light;
}

// packed is a host array whose rows follow one another with no padding.
void upload(const float* packed, float* image, size_t pitch, int width, int height) {
  // TODO: Put each row where the device picture keeps it.
  cudaMemcpy(image, packed, width * height * sizeof(float), cudaMemcpyHostToDevice);
}

void brighten(float* image, size_t pitch, int width, int height, float light) {
  const dim3 block(32, 8), grid((width + 31) / 32, (height + 7) / 8);
  add_light<<<grid, block>>>(image, pitch, width, height, light);
}

int main() {
  const float packed[] = {1, 2, 3, 4, 5, 6};
  float row[3], *image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, sizeof row, 2);
  upload(packed, image, pitch, 3, 2);
  brighten(image, pitch, 3, 2, 10);
  cudaMemcpy(row, reinterpret_cast<char*>(image) + pitch, sizeof row, cudaMemcpyDeviceToHost);
  cudaFree(image);
  printf("Row 1 starts at byte %zu: %g %g %g should be 14 15 16\n", pitch, row[0], row[1], row[2]);
}
