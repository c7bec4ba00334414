// A photo filter: each channel of a pixel becomes a weighted sum of all four. Every thread reads
// the same 16 weights, which is what __constant__ memory is for.
#include <cstdio>

// There is one copy for the whole program. The host fills it, and kernels can only read it.
__constant__ float matrix[16];

__device__ float mix(const float* w, float4 p) {
  return w[0] * p.x + w[1] * p.y + w[2] * p.z + w[3] * p.w;
}

__global__ void recolour(float4* pixels, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float4 p = pixels[i];
  pixels[i] =
      make_float4(mix(matrix, p), mix(matrix + 4, p), mix(matrix + 8, p), mix(matrix + 12, p));
}

// pixels is a device array of n pixels, at least one. weights is a host array of 16 floats, four
// for each channel of the result. They may differ from one call to the next.
void apply_filter(float4* pixels, int n, const float* weights) {
  // To the host, `matrix` is only a name and not a device address. So it takes this special copy,
  // and it is not passed to the kernel, which knows the name already.
  cudaMemcpyToSymbol(matrix, weights, sizeof matrix);
  recolour<<<(n + 255) / 256, 256>>>(pixels, n);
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
