// A step of the chart: a thread for each element, with the lanes of a warp down a column.

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  const int col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  float sum = 0;
  for (int p = 0; p < k; ++p) sum += a[row * k + p] * b[p * n + col];
  c[row * n + col] = sum;
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. Each size is from 1 to 16,384.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const dim3 block(32, 8), grid((m + 31) / 32, (n + 7) / 8);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
}
