// SwiGLU lets one vector decide how much of another gets through:
//   out = gate * sigmoid(gate) * up, where sigmoid(g) = 1 / (1 + exp(-g))
#include <cstdio>

constexpr int kThreads = 256;

// Each input is read once and the result written once. What lies between stays in registers.
__global__ void gate_values(const float* gate, const float* up, float* out, int n) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  if (i >= n) return;
  const float g = gate[i];
  // Far below zero the divisor is infinite, and the result rightly 0.
  out[i] = g / (1 + expf(-g)) * up[i];
}

// Three device arrays of n floats, each starting at a multiple of 16 bytes. n is from 1 to
// 8,400,000. A gate may be as far as 1,000 from zero.
void swiglu(const float* gate, const float* up, float* out, int n) {
  const int blocks = (n + kThreads - 1) / kThreads;
  gate_values<<<blocks, kThreads>>>(gate, up, out, n);
}

int main() {
  float* all;  // Four gates, four values and four results.
  cudaMallocManaged(&all, 12 * sizeof(float));
  for (int i = 0; i < 8; ++i) all[i] = i < 4 ? i - 1 : 10;
  swiglu(all, all + 4, all + 8, 4);
  cudaDeviceSynchronize();
  printf("%.2f %.2f %.2f %.2f should be -2.69 0.00 7.31 17.62\n", all[8], all[9], all[10], all[11]);
  cudaFree(all);
}
