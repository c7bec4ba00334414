// Finds the range of each row of a table: its largest value minus its smallest.
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cuda/functional>

constexpr int kThreads = 256;

// A block takes a row.
__global__ void find_ranges(const int* table, int width, int* ranges) {
  const int* row = table + blockIdx.x * width;
  // TODO: Find the row's range. Let CUB combine the threads' values, here inside the kernel.
  if (threadIdx.x == 0) ranges[blockIdx.x] = row[width - 1] - row[0];
}

// table is a device array of `height` rows of `width` values between -1,000,000 and 1,000,000.
// ranges is a device array with a place for each row. Both sizes are 1 or more.
void row_ranges(const int* table, int width, int height, int* ranges) {
  find_ranges<<<height, kThreads>>>(table, width, ranges);
}

int main() {
  const int host[2][3] = {{4, 9, 2}, {-5, -1, -3}};
  int found[2], *table, *ranges;
  cudaMalloc(&table, sizeof host);
  cudaMalloc(&ranges, sizeof found);
  cudaMemcpy(table, host, sizeof host, cudaMemcpyHostToDevice);
  row_ranges(table, 3, 2, ranges);
  cudaMemcpy(found, ranges, sizeof found, cudaMemcpyDeviceToHost);
  printf("The ranges are %d and %d, and should be 7 and 4\n", found[0], found[1]);
  cudaFree(table);
  cudaFree(ranges);
}
