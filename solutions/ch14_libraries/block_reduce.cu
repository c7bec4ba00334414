// Finds the range of each row of a table: its largest value minus its smallest.
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cuda/functional>

constexpr int kThreads = 256;

// A block takes a row.
__global__ void find_ranges(const int* table, int width, int* ranges) {
  const int* row = table + blockIdx.x * width;
  using Reduce = cub::BlockReduce<int, kThreads>;
  __shared__ Reduce::TempStorage storage;

  // Every thread must take part, even if the row is too short to give it a value of its own. So
  // all start from row[0]: seeing that one many times changes neither answer.
  int low = row[0], high = row[0];
  for (int i = threadIdx.x; i < width; i += kThreads) {
    low = min(low, row[i]);
    high = max(high, row[i]);
  }

  low = Reduce(storage).Reduce(low, [](int a, int b) { return min(a, b); });
  __syncthreads();  // Nobody writes to storage again while the first call may be reading it.
  high = Reduce(storage).Reduce(high, [](int a, int b) { return max(a, b); });

  // Only thread 0 gets the block's results.
  if (threadIdx.x == 0) ranges[blockIdx.x] = high - low;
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
