// Scores come in groups of 32, and the last group may be short. Finds how far each score is behind
// the best of its group. Scores may be negative.
#include <climits>
#include <cstdio>

__global__ void compare(const int* scores, int n, int* gaps) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // Lanes past the end stay, so the mask is true and every lane has a partner to read from. They
  // bring a value that cannot win. Only the load and the store need the guard.
  const int mine = i < n ? scores[i] : INT_MIN;
  int best = mine;
  for (int bit = 16; bit > 0; bit /= 2) best = max(best, __shfl_xor_sync(0xFFFFFFFF, best, bit));
  if (i < n) gaps[i] = best - mine;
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
