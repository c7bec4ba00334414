// Reverses each row of a table in place, with a block for each row. The threads must pass the
// values to one another through shared memory. The budget is 3,000 sectors loaded from global
// memory for a table of 256 x 64, which fills 2,048.
#include <cstdio>

constexpr int kMaxWidth = 256;

__global__ void reverse(int* table, int width) {
  int* row = table + blockIdx.x * width;
  const int t = threadIdx.x;
  // TODO: Turn the row back to front, so that row[t] gets the value from the opposite end.
  if (t < width) row[t] = t;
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
