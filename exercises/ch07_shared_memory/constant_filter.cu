// A photo filter: each channel of a pixel becomes a weighted sum of all four. Every thread reads
// the same 16 weights, and must get them from __constant__ memory. The budget is 2,560 load
// requests for 16,384 pixels: five for each warp, where there are now seventeen.
#include <cstdio>

__device__ float mix(const float* w, float4 p) {
  return w[0] * p.x + w[1] * p.y + w[2] * p.z + w[3] * p.w;
}

__global__ void recolour(float4* pixels, int n, const float* matrix) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float4 p = pixels[i];
  pixels[i] =
      make_float4(mix(matrix, p), mix(matrix + 4, p), mix(matrix + 8, p), mix(matrix + 12, p));
}

// pixels is a device array of n pixels, at least one. weights is a host array of 16 floats, four
// for each channel of the result. They may differ from one call to the next.
void apply_filter(float4* pixels, int n, const float* weights) {
  // TODO: Send the weights to constant memory instead, and let the kernel read them there.
  float* on_device;
  cudaMalloc(&on_device, 16 * sizeof(float));
  cudaMemcpy(on_device, weights, 16 * sizeof(float), cudaMemcpyHostToDevice);
  recolour<<<(n + 255) / 256, 256>>>(pixels, n, on_device);
  cudaFree(on_device);
}

int main() {
  const float sepia[16] = {.4f, .75f, .2f, 0, .35f, .7f, .15f, 0, .25f, .55f, .1f, 0, 0, 0, 0, 1};
  float4 sky = make_float4(0.2f, 0.5f, 1, 1), *pixels;
  cudaMalloc(&pixels, sizeof sky);
  cudaMemcpy(pixels, &sky, sizeof sky, cudaMemcpyHostToDevice);
  apply_filter(pixels, 1, sepia);
  cudaMemcpy(&sky, pixels, sizeof sky, cudaMemcpyDeviceToHost);
  cudaFree(pixels);
  printf("Sky blue turns to %.2f %.2f %.2f\n", sky.x, sky.y, sky.z);
}
