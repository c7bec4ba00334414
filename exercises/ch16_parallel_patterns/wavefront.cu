// Edit distance: the fewest letters to insert, delete or replace to turn one text into another.
// Row i, column j of the table holds the distance from a's first i letters to b's first j.
#include <algorithm>
#include <cstdio>

__device__ void fill_cell(const char* a, const char* b, int n, int* table, int i, int j) {
  int* cell = table + i * (n + 1) + j;
  if (i == 0 || j == 0) {
    *cell = i + j;
    return;
  }
  const int left = cell[-1], above = cell[-(n + 1)], above_left = cell[-(n + 2)];
  *cell = min(min(left, above) + 1, above_left + (a[i - 1] != b[j - 1]));
}

__global__ void fill_row(const char* a, const char* b, int n, int* table, int i) {
  const int j = blockIdx.x * blockDim.x + threadIdx.x;
  if (j <= n) fill_cell(a, b, n, table, i, j);
}

// Device arrays. a has m letters and b has n, from 1 to 1,500 each. table has m + 1 rows of n + 1.
void edit_distances(const char* a, int m, const char* b, int n, int* table) {
  // TODO: A cell needs its left neighbour, which the same launch is still working on. Fill the
  // table in groups of cells that do not need one another.
  for (int i = 0; i <= m; ++i) fill_row<<<n / 128 + 1, 128>>>(a, b, n, table, i);
}

int main() {
  char* texts;
  int distance, *table;
  cudaMalloc(&texts, 9);
  cudaMalloc(&table, 30 * sizeof(int));
  cudaMemcpy(texts, "warpswamp", 9, cudaMemcpyHostToDevice);
  edit_distances(texts, 4, texts + 4, 5, table);
  cudaMemcpy(&distance, table + 29, sizeof distance, cudaMemcpyDeviceToHost);
  printf("From warp to swamp is %d, and should be 2\n", distance);
  cudaFree(texts);
  cudaFree(table);
}
