// Your multiply in tiled.cu is right only when kTile divides every size. Keep the tiles in shared
// memory, and stay within 163,840 global load sectors for m = 256, n = 256, k = 64.
#include <cstdio>
#include <vector>

constexpr int kTile = 16;

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  // TODO: Start from your kernel in tiled.cu. Make it right when a tile hangs over the edge of a, b
  // or c.
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. Each size is from 1 to 16,384.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const dim3 block(kTile, kTile), grid((n + kTile - 1) / kTile, (m + kTile - 1) / kTile);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
}

int main() {
  constexpr int kM = 20, kN = 35, kK = 18;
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
