// Runners race in heats of 64, and the last heat may be short. A runner's place is 1 plus the
// number of faster runners in that heat. The times must be compared in shared memory: the budget
// is 4,096 sectors loaded for 8,192 runners, whose times fill 1,024.
#include <cstdio>

constexpr int kHeat = 64;

__global__ void find_places(const int* times, int* places, int n) {
  __shared__ int heat[kHeat];
  const int first = blockIdx.x * kHeat, i = first + threadIdx.x;
  const int runners = min(kHeat, n - first);
  // TODO: Let the whole block meet at the barrier, even in a short heat.
  if (i < n) {
    heat[threadIdx.x] = times[i];
    __syncthreads();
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
