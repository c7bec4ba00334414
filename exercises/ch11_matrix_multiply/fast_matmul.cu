// Speed challenge: multiply two matrices as fast as you can. To pass, be right at any size, and for
// m = 256, n = 256, k = 64 stay within 163,840 global load sectors and 170,000 shared load
// wavefronts. `./warpbook bench ch11.fast_matmul` times a passing answer on a GPU, with all three
// sizes at 4,096.
#include <cstdio>
#include <vector>

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  // TODO: Start from your fastest kernel so far, and from its launch. Use each float that you load
  // as many times as you can.
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. Each size is from 1 to 16,384, and each array comes straight from cudaMalloc.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  multiply<<<1, 1>>>(a, b, c, m, n, k);
}

int main() {
  constexpr int kM = 256, kN = 256, kK = 64;
  std::vector<float> host(kM * kK + kK * kN);  // a, and then b.
  for (size_t i = 0; i < host.size(); ++i) host[i] = i % 7;
  float corner, expected = 0, *a, *b, *c;
  for (int p = 0; p < kK; ++p) expected += host[p] * host[kM * kK + p * kN + kN - 1];
  cudaMalloc(&a, kM * kK * sizeof(float));
  cudaMalloc(&b, kK * kN * sizeof(float));
  cudaMalloc(&c, kM * kN * sizeof(float));
  cudaMemcpy(a, &host[0], kM * kK * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(b, &host[kM * kK], kK * kN * sizeof(float), cudaMemcpyHostToDevice);
  matmul(a, b, c, kM, kN, kK);
  cudaMemcpy(&corner, c + kN - 1, sizeof corner, cudaMemcpyDeviceToHost);
  printf("Row 0 of c ends in %g, and should end in %g\n", corner, expected);
  for (float* matrix : {a, b, c}) cudaFree(matrix);
}
