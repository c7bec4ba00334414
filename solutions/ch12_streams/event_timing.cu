// Times a kernel on the GPU's own clock.
#include <cstdio>

__global__ void amplify(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

// in and out are host arrays of n floats. Returns the milliseconds that one run of amplify took on
// the GPU. The time must include no copy, and no wait by the host for the kernel.
float timed_amplify(const float* in, float* out, int n) {
  const size_t bytes = n * sizeof(float);
  float *device_in, *device_out;
  cudaMalloc(&device_in, bytes);
  cudaMalloc(&device_out, bytes);
  cudaMemcpy(device_in, in, bytes, cudaMemcpyHostToDevice);

  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  // The events queue up with the kernel, so the GPU notes the time just before and just after it.
  cudaEventRecord(start);
  amplify<<<(n + 255) / 256, 256>>>(device_in, device_out, n);
  cudaEventRecord(stop);
  // So far all three are only queued. There is no time to read until the GPU has reached stop.
  cudaEventSynchronize(stop);
  float milliseconds = 0;
  cudaEventElapsedTime(&milliseconds, start, stop);
  cudaEventDestroy(start);
  cudaEventDestroy(stop);

  cudaMemcpy(out, device_out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(device_in);
  cudaFree(device_out);
  return milliseconds;
}

int main() {
  static float in[1 << 18], out[1 << 18];
  for (int n = 1 << 10; n <= 1 << 18; n *= 16) {
    printf("%d samples: %.3f ms\n", n, timed_amplify(in, out, n));
  }
}
