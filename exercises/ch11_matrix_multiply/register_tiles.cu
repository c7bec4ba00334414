// Your multiply in tiled.cu reads shared memory twice for every multiply-add. Keep the tiles in
// shared memory. For m = 256, n = 256, k = 64, the budget is 170,000 shared load wavefronts, where
// tiles of 16 x 16 take 262,144, and 131,072 global load sectors, where they take 65,536.
#include <cstdio>
#include <vector>

constexpr int kSide = 16;     // A block has kSide x kSide threads.
constexpr int kTile = kSide;  // It has kTile x kTile elements of c.

__global__ void multiply(const float* a, const float* b, float* c, int n, int k) {
  // TODO: Start from your kernel in tiled.cu. Give each thread a patch of c, so that a float from a
  // tile feeds several sums.
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. m and n are multiples of 128, and k of 32, up to 16,384.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const dim3 block(kSide, kSide), grid(n / kTile, m / kTile);
  multiply<<<grid, block>>>(a, b, c, n, k);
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
