// Resizes a grey picture. Both pictures cover the same rectangle, and each new pixel takes the
// shade at its own centre, blended from the four nearest old centres. Edge pixels extend outwards.
#include <cstdio>

__global__ void sample(cudaTextureObject_t picture, float scale_x, float scale_y, float* out,
                       int new_width, int new_height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= new_width || y >= new_height) return;
  // Pixel x reaches from x to x + 1, in both pictures. Its centre is what must be scaled.
  out[y * new_width + x] = tex2D<float>(picture, (x + 0.5f) * scale_x, (y + 0.5f) * scale_y);
}

cudaTextureObject_t texture_of(cudaArray_t array) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc reading{};
  // The texture unit then does the blending and the edges, which cost the kernel no instructions.
  reading.filterMode = cudaFilterModeLinear;
  reading.addressMode[0] = reading.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t picture = 0;
  cudaCreateTextureObject(&picture, &resource, &reading, nullptr);
  return picture;
}

// Device arrays, row by row, of shades from 0 to 1. Each side is from 1 to 2,048 pixels. A shade
// may be off by 0.01.
void resize(const float* in, int width, int height, float* out, int new_width, int new_height) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  const size_t row_bytes = width * sizeof(float);
  cudaArray_t array;
  cudaMallocArray(&array, &format, width, height);
  cudaMemcpy2DToArray(array, 0, 0, in, row_bytes, row_bytes, height, cudaMemcpyDeviceToDevice);
  const cudaTextureObject_t picture = texture_of(array);

  const dim3 block(32, 8), grid((new_width + 31) / 32, (new_height + 7) / 8);
  const float scale_x = float(width) / new_width, scale_y = float(height) / new_height;
  sample<<<grid, block>>>(picture, scale_x, scale_y, out, new_width, new_height);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(picture);
  cudaFreeArray(array);
}

int main() {
  const float host[] = {0, 1};
  float answers[4], *memory;
  cudaMalloc(&memory, sizeof host + sizeof answers);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  resize(memory, 2, 1, memory + 2, 4, 1);
  cudaMemcpy(answers, memory + 2, sizeof answers, cudaMemcpyDeviceToHost);
  for (const float answer : answers) printf("%g ", answer);
  printf("should be 0 0.25 0.75 1\n");
  cudaFree(memory);
}
