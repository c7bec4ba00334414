// Makes a leaderboard: the players' numbers, from the highest score to the lowest.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cstdio>
#include <cuda/std/functional>

// Player i has scores[i], which must stay as it is. order[0] gets the number of the best player,
// order[1] that of the next, and so on. Where scores are equal, the lower number comes first.
// Both are device arrays of n elements, at least one.
void rank_players(const int* scores, int n, int* order) {
  // TODO: Let Thrust fill order on the GPU. Launch no kernel of your own.
}

int main() {
  int host[] = {40, 75, 10, 75};
  int *scores, *order;
  cudaMalloc(&scores, sizeof host);
  cudaMalloc(&order, sizeof host);
  cudaMemcpy(scores, host, sizeof host, cudaMemcpyHostToDevice);
  rank_players(scores, 4, order);
  cudaMemcpy(host, order, sizeof host, cudaMemcpyDeviceToHost);
  printf("The order is %d %d %d %d, and should be 1 3 0 2\n", host[0], host[1], host[2], host[3]);
  cudaFree(scores);
  cudaFree(order);
}
