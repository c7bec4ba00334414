// Multiplies two matrices, with the lanes of a warp side by side along a row of the result.
#include <cstdio>
#include <vector>

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  // threadIdx.x changes from lane to lane, so it picks the column. At each step the warp then
  // reads one float of a (1 sector) and 32 neighbouring floats of b (4 sectors).
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  float sum = 0;
  for (int p = 0; p < k; ++p) sum += a[row * k + p] * b[p * n + col];
  c[row * n + col] = sum;
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. Each size is from 1 to 16,384.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // The grid turns with the kernel: x now has to cover the n columns.
  const dim3 block(32, 8), grid((n + 31) / 32, (m + 7) / 8);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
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
