// Measures how far a machine's readings stray from their target.
#include <thrust/execution_policy.h>
#include <thrust/transform_reduce.h>

#include <cstdio>
#include <cuda/std/functional>

// The object is copied to the GPU as a kernel's argument, and takes the target along.
struct SquaredDistance {
  int target;

  __host__ __device__ long long operator()(int reading) const {
    const long long distance = reading - target;  // Widened first: the square may not fit an int.
    return distance * distance;
  }
};

// Returns the sum of (reading - target) squared. readings is a device array of n numbers, from none
// to 200,000. They and the target lie between -100,000 and 100,000.
long long squared_error(const int* readings, int n, int target) {
  // Each square is added as soon as it is made, so there is no array of squares. thrust::device
  // says where the pointers point, and 0LL makes the result a long long.
  return thrust::transform_reduce(thrust::device, readings, readings + n, SquaredDistance{target},
                                  0LL, cuda::std::plus<long long>());
}

int main() {
  const int host[] = {98, 103, 100, 99};
  int* readings;
  cudaMalloc(&readings, sizeof host);
  cudaMemcpy(readings, host, sizeof host, cudaMemcpyHostToDevice);
  printf("The squared error is %lld, and should be 14\n", squared_error(readings, 4, 100));
  cudaFree(readings);
}
