// Finds the column of the largest score in each row. Of equal scores, the first wins. A score may
// be any float but NaN, so a row may be all negative, or even all -INFINITY.
#include <climits>
#include <cmath>
#include <cstdio>

struct Candidate {
  float score;
  int column;
};

// The tie rule is part of the comparison, so the winner does not depend on who meets whom first.
__device__ Candidate better(Candidate a, Candidate b) {
  return b.score > a.score || (b.score == a.score && b.column < a.column) ? b : a;
}

// Each block is one warp, and takes one row.
__global__ void find_best(const float* scores, int width, int* columns) {
  const float* row = scores + blockIdx.x * width;

  // This loses to every real candidate, even to a score of -INFINITY.
  Candidate best{-INFINITY, INT_MAX};
  for (int x = threadIdx.x; x < width; x += 32) best = better(best, {row[x], x});

  // A shuffle moves one number, so a pair takes two.
  for (int offset = 16; offset > 0; offset /= 2) {
    const float score = __shfl_down_sync(0xFFFFFFFF, best.score, offset);
    const int column = __shfl_down_sync(0xFFFFFFFF, best.column, offset);
    best = better(best, {score, column});
  }
  if (threadIdx.x == 0) columns[blockIdx.x] = best.column;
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
