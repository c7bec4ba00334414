// Measures how far a machine's readings stray from their target.
#include <thrust/execution_policy.h>
#include <thrust/transform_reduce.h>

#include <cstdio>
#include <cuda/std/functional>

// Returns the sum of (reading - target) squared. readings is a device array of n numbers, from none
// to 200,000. They and the target lie between -100,000 and 100,000.
long long squared_error(const int* readings, int n, int target) {
  // TODO: Let Thrust work this out on the GPU. Launch no kernel of your own.
  return 0;
}

int main() {
  const int host[] = {98, 103, 100, 99};
  int* readings;
  cudaMalloc(&readings, sizeof host);
  cudaMemcpy(readings, host, sizeof host, cudaMemcpyHostToDevice);
  printf("The squared error is %lld, and should be 14\n", squared_error(readings, 4, 100));
  cudaFree(readings);
}
