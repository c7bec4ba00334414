// Conway's Game of Life, on a board whose edges wrap round. A cell is 1 if alive and 0 if dead. It
// is alive in the next generation if it has three live neighbours, or has two and is alive now.
#include <cstdio>
#include <utility>

__global__ void breed(const unsigned char* now, unsigned char* next, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  const int alive = now[y * width + x];
  int neighbours = -alive;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      neighbours += now[(y + dy + height) % height * width + (x + dx + width) % width];
    }
  }
  next[y * width + x] = neighbours == 3 || (neighbours == 2 && alive);
}

// Advances cells, a device array of at least 3 x 3, by 0 or more generations. Leaks nothing.
void evolve(unsigned char* cells, int width, int height, int generations) {
  unsigned char* spare;
  cudaMalloc(&spare, width * height);
  const dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  unsigned char *now = cells, *next = spare;
  for (int generation = 0; generation < generations; ++generation) {
    breed<<<grid, block>>>(now, next, width, height);
    std::swap(now, next);
  }
  // The bug: the two boards take turns, so after an odd number of generations the newest is in
  // spare, and the caller saw the one before. Swapping pointers moves no data.
  if (now != cells) cudaMemcpy(cells, now, width * height, cudaMemcpyDeviceToDevice);
  cudaFree(spare);
}

int main() {
  // Three cells in a line turn from flat to upright and back, once each generation.
  unsigned char board[5][5] = {{}, {}, {0, 1, 1, 1, 0}}, *cells;
  cudaMalloc(&cells, sizeof board);
  cudaMemcpy(cells, board, sizeof board, cudaMemcpyHostToDevice);
  evolve(cells, 5, 5, 7);
  cudaMemcpy(board, cells, sizeof board, cudaMemcpyDeviceToHost);
  printf("The line should be upright:\n");
  for (const auto& row : board) {
    for (const unsigned char cell : row) putchar(cell ? '#' : '.');
    putchar('\n');
  }
  cudaFree(cells);
}
