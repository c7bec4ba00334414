// Times a kernel, and finds it just as quick however much work it has.
#include <chrono>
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

  // TODO: This times the launch. Time the kernel itself, with events.
  const auto start = std::chrono::steady_clock::now();
  amplify<<<(n + 255) / 256, 256>>>(device_in, device_out, n);
  const auto stop = std::chrono::steady_clock::now();
  const float milliseconds = std::chrono::duration<float, std::milli>(stop - start).count();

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
