// A tiled multiply for matrices of any size.
#include <cstdio>
#include <vector>

constexpr int kTile = 16;

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float a_tile[kTile][kTile], b_tile[kTile][kTile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * kTile + y, col = blockIdx.x * kTile + x;
  float sum = 0;
  for (int start = 0; start < k; start += kTile) {
    // A cell that hangs over an edge gets a zero, which adds nothing to any sum. Each load is
    // guarded by its own coordinates: a thread with no element of c may still have a float to
    // fetch for the others, so it must not return early.
    a_tile[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    b_tile[y][x] = start + y < k && col < n ? b[(start + y) * n + col] : 0;
    __syncthreads();
    for (int p = 0; p < kTile; ++p) sum += a_tile[y][p] * b_tile[p][x];
    __syncthreads();
  }
  if (row < m && col < n) c[row * n + col] = sum;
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
