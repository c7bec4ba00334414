// Copies an array with a kernel, and wastes no part of any sector.
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;
constexpr int kPerThread = 8;
constexpr int kPerBlock = kThreads * kPerThread;

__global__ void copy_share(const float* in, float* out, int n) {
  const int first = blockIdx.x * kPerBlock;
  for (int k = 0; k < kPerThread; ++k) {
    // Deal the elements out like cards, one to each thread in turn. A thread's own elements are
    // now far apart, but the 32 that a warp wants at one moment are neighbours: 4 sectors, not 32.
    const int i = first + k * kThreads + threadIdx.x;
    if (i < n) out[i] = in[i];
  }
}

// in and out are device arrays of n floats, at least one, straight from cudaMalloc.
void copy_floats(const float* in, float* out, int n) {
  copy_share<<<(n + kPerBlock - 1) / kPerBlock, kThreads>>>(in, out, n);
}

int main() {
  constexpr int kLength = 65536;
  const std::vector<float> host(kLength, 2.5f);
  float last, *in, *out;
  cudaMalloc(&in, kLength * sizeof(float));
  cudaMalloc(&out, kLength * sizeof(float));
  cudaMemcpy(in, host.data(), kLength * sizeof(float), cudaMemcpyHostToDevice);
  copy_floats(in, out, kLength);
  cudaMemcpy(&last, out + kLength - 1, sizeof last, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  printf("The copy ends with %g, and should end with 2.5\n", last);
}
