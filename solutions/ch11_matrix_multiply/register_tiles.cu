// A tiled multiply in which each thread keeps a patch of the result in registers.
#include <cstdio>
#include <vector>

constexpr int kSide = 16;              // A block has kSide x kSide threads.
constexpr int kPatch = 4;              // A thread has kPatch x kPatch elements of c.
constexpr int kTile = kSide * kPatch;  // A block has kTile x kTile.

__global__ void multiply(const float* a, const float* b, float* c, int n, int k) {
  __shared__ float a_tile[kTile][kSide], b_tile[kSide][kTile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int top = blockIdx.y * kTile, left = blockIdx.x * kTile;

  // A patch's rows are kSide apart, and so are its columns. Neighbouring lanes then want
  // neighbouring floats, which suits both the banks and the sectors.
  float sums[kPatch][kPatch] = {};
  for (int start = 0; start < k; start += kSide) {
    for (int i = 0; i < kTile; i += kSide) {
      a_tile[i + y][x] = a[(top + i + y) * k + start + x];
      b_tile[y][i + x] = b[(start + y) * n + left + i + x];
    }
    __syncthreads();

    // 8 loads feed 16 multiply-adds. The loops over the patch have fixed lengths, so the compiler
    // unrolls them, every index becomes a constant, and the arrays can live in registers.
    for (int p = 0; p < kSide; ++p) {
      float from_a[kPatch], from_b[kPatch];
      for (int i = 0; i < kPatch; ++i) from_a[i] = a_tile[i * kSide + y][p];
      for (int j = 0; j < kPatch; ++j) from_b[j] = b_tile[p][j * kSide + x];
      for (int i = 0; i < kPatch; ++i) {
        for (int j = 0; j < kPatch; ++j) sums[i][j] += from_a[i] * from_b[j];
      }
    }
    __syncthreads();
  }

  for (int i = 0; i < kPatch; ++i) {
    const int row = top + i * kSide + y;
    for (int j = 0; j < kPatch; ++j) c[row * n + left + j * kSide + x] = sums[i][j];
  }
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
