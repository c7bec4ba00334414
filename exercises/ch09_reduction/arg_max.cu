// Finds the column of the largest score in each row. Of equal scores, the first wins. A score may
// be any float but NaN, so a row may be all negative, or even all -INFINITY. The lanes must share
// the reading: the budget for 64 rows of 1,000 is 24,000 sectors loaded.
#include <cmath>
#include <cstdio>

// Each block is one warp, and takes one row.
__global__ void find_best(const float* scores, int width, int* columns) {
  const float* row = scores + blockIdx.x * width;
  // TODO: Let each lane find the best of its share of the row, and then find the best of the lanes.
  if (threadIdx.x == 0) columns[blockIdx.x] = row[width - 1] > row[0] ? width - 1 : 0;
}

// Device arrays: scores has `height` rows of `width`, both at least 1. columns has one int a row.
void arg_max(const float* scores, int width, int height, int* columns) {
  find_best<<<height, 32>>>(scores, width, columns);
}

int main() {
  float host[] = {-INFINITY, -2, -9, -2, -3}, *scores;
  int column, *columns;
  cudaMalloc(&scores, sizeof host);
  cudaMalloc(&columns, sizeof column);
  cudaMemcpy(scores, host, sizeof host, cudaMemcpyHostToDevice);
  arg_max(scores, 5, 1, columns);
  cudaMemcpy(&column, columns, sizeof column, cudaMemcpyDeviceToHost);
  printf("The best is in column %d, and should be in column 1\n", column);
  cudaFree(scores);
  cudaFree(columns);
}
