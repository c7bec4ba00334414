// Runners race in heats of 64, and the last heat may be short. A runner's place is 1 plus the
// number of faster runners in that heat.
#include <cstdio>

constexpr int kHeat = 64;

__global__ void find_places(const int* times, int* places, int n) {
  __shared__ int heat[kHeat];
  const int first = blockIdx.x * kHeat, i = first + threadIdx.x;
  const int runners = min(kHeat, n - first);

  // The guard is for memory, not for the barrier, so it is split in two. A thread with no runner
  // skips both halves, and still turns up in between.
  if (i < n) heat[threadIdx.x] = times[i];
  __syncthreads();
  if (i < n) {
    int place = 1;
    for (int other = 0; other < runners; ++other) place += heat[other] < heat[threadIdx.x];
    places[i] = place;
  }
}

// times and places are device arrays of n ints, at least one. Times are from 1 to 100,000.
void rank_heats(const int* times, int* places, int n) {
  find_places<<<(n + kHeat - 1) / kHeat, kHeat>>>(times, places, n);
}

int main() {
  int host[] = {1012, 998, 1040, 998, 1005}, *times, *places;
  cudaMalloc(&times, sizeof host);
  cudaMalloc(&places, sizeof host);
  cudaMemcpy(times, host, sizeof host, cudaMemcpyHostToDevice);
  rank_heats(times, places, 5);
  cudaMemcpy(host, places, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(times);
  cudaFree(places);
  for (int place : host) printf("%d\n", place);
}
