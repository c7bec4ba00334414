// Reverses each row of a table in place, passing the values through shared memory.
#include <cstdio>

constexpr int kMaxWidth = 256;

__global__ void reverse(int* table, int width) {
  int* row = table + blockIdx.x * width;
  const int t = threadIdx.x;

  // Each thread brings in one value, and leaves it where the whole block can see it.
  __shared__ int tile[kMaxWidth];
  if (t < width) tile[t] = row[t];
  __syncthreads();

  // It then takes a value that another thread brought. The barrier says that it has arrived.
  if (t < width) row[t] = tile[width - 1 - t];
}

// table is a device array of `height` rows, at least one. width is from 1 to kMaxWidth.
void reverse_rows(int* table, int width, int height) {
  reverse<<<height, kMaxWidth>>>(table, width);
}

int main() {
  int host[2][5] = {{1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}}, *table;
  cudaMalloc(&table, sizeof host);
  cudaMemcpy(table, host, sizeof host, cudaMemcpyHostToDevice);
  reverse_rows(table, 5, 2);
  cudaMemcpy(host, table, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(table);
  for (const int* row : host) printf("%d %d %d %d %d\n", row[0], row[1], row[2], row[3], row[4]);
}
