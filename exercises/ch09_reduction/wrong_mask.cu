// Scores come in groups of 32, and the last group may be short. Finds how far each score is behind
// the best of its group. Scores may be negative.
// Keep to shuffles: the budget is no shared loads, no global atomics, and 2,048 global load
// requests for 16,384 scores.
#include <cstdio>

__global__ void compare(const int* scores, int n, int* gaps) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // TODO: The mask promises 32 lanes. Make the result right when the last group is short.
  if (i >= n) return;
  const int mine = scores[i];
  int best = mine;
  for (int bit = 16; bit > 0; bit /= 2) best = max(best, __shfl_xor_sync(0xFFFFFFFF, best, bit));
  gaps[i] = best - mine;
}

// scores and gaps are device arrays of n elements, at least one.
void gaps_to_best(const int* scores, int n, int* gaps) {
  compare<<<(n + 255) / 256, 256>>>(scores, n, gaps);
}

int main() {
  int host[] = {-7, -2, -5}, *scores, *gaps;
  cudaMalloc(&scores, sizeof host);
  cudaMalloc(&gaps, sizeof host);
  cudaMemcpy(scores, host, sizeof host, cudaMemcpyHostToDevice);
  gaps_to_best(scores, 3, gaps);
  cudaMemcpy(host, gaps, sizeof host, cudaMemcpyDeviceToHost);
  printf("The gaps are %d %d %d, and should be 5 0 3\n", host[0], host[1], host[2]);
  cudaFree(scores);
  cudaFree(gaps);
}
