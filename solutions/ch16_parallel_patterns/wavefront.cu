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

// The cells with i + j == wave need only the two waves before, and so never one another.
__global__ void fill_wave(const char* a, const char* b, int n, int* table, int wave, int top,
                          int bottom) {
  const int i = top + blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= bottom) fill_cell(a, b, n, table, i, wave - i);
}

// Device arrays. a has m letters and b has n, from 1 to 1,500 each. table has m + 1 rows of n + 1.
void edit_distances(const char* a, int m, const char* b, int n, int* table) {
  for (int wave = 0; wave <= m + n; ++wave) {
    const int top = std::max(0, wave - n), bottom = std::min(wave, m);
    fill_wave<<<(bottom - top) / 128 + 1, 128>>>(a, b, n, table, wave, top, bottom);
  }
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
