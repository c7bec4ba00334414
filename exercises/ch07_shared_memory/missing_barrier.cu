// Rule 30: a ring of cells, each 0 or 1. At every step, all cells change at once, each according
// to itself and its two neighbours. A block keeps its ring in shared memory from first step to
// last: the budget is 4,096 sectors loaded for 64 rings, which fill 1,024, however many the steps.
#include <cstdio>

constexpr int kCells = 128;

__global__ void rule_30(int* cells, int steps) {
  __shared__ int ring[kCells];
  const int t = threadIdx.x, i = blockIdx.x * kCells + t;
  const int left = (t + kCells - 1) % kCells, right = (t + 1) % kCells;
  ring[t] = cells[i];
  __syncthreads();

  for (int step = 0; step < steps; ++step) {
    // TODO: Make sure that a cell sees its neighbours as they were before this step.
    ring[t] = ring[left] ^ (ring[t] | ring[right]);
    __syncthreads();
  }
  cells[i] = ring[t];
}

// cells is a device array of `rings` rings, at least one, of kCells each. steps may be 0.
void evolve(int* cells, int rings, int steps) { rule_30<<<rings, kCells>>>(cells, steps); }

int main() {
  int host[kCells] = {}, *cells;
  host[32] = 1;
  cudaMalloc(&cells, sizeof host);
  cudaMemcpy(cells, host, sizeof host, cudaMemcpyHostToDevice);
  for (int line = 0; line < 24; ++line) {
    for (int i = 0; i < 64; ++i) putchar(host[i] ? '#' : ' ');
    putchar('\n');
    evolve(cells, 1, 1);
    cudaMemcpy(host, cells, sizeof host, cudaMemcpyDeviceToHost);
  }
  cudaFree(cells);
}
