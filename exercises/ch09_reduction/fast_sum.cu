// The speed challenge: sum an array as fast as you can, in float or better. To pass, sum 262,144
// values with at most 16,384 atomics of each kind, 196,608 shared load wavefronts and 80,000
// sectors loaded. How far you go beyond that is up to you.
#include <cstdio>
#include <vector>

constexpr int kThreads = 256;

// TODO: Every value queues for the same address. Make reading the array the only real cost.
__global__ void add_blocks(const float* values, int n, float* total) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  if (i < n) atomicAdd(total, values[i]);
}

// values is a device array of n floats, from 1 to 2^28 of them. *total may hold anything.
// Both pointers come straight from cudaMalloc, so they are aligned for any load.
void sum(const float* values, int n, float* total) {
  cudaMemset(total, 0, sizeof(float));
  add_blocks<<<(n + kThreads - 1) / kThreads, kThreads>>>(values, n, total);
}

int main() {
  const std::vector<float> halves(100'000, 0.5f);
  float result, *values, *total;
  cudaMalloc(&values, halves.size() * sizeof(float));
  cudaMalloc(&total, sizeof(float));
  cudaMemcpy(values, halves.data(), halves.size() * sizeof(float), cudaMemcpyHostToDevice);
  sum(values, halves.size(), total);
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  printf("The sum is %g, and should be 50000\n", result);
  cudaFree(values);
  cudaFree(total);
}
