// What libraries ask of the runtime: attributes, occupancy, pools and extended launches.
#include <cub/device/device_reduce.cuh>

#include "show.cuh"

__global__ void count_up(int* values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = i;
}

int main(int argc, char**) {
  const int n = 50000;
  int *values, grid = 0, block = 0, sum = 0;
  SHOW(cudaMallocAsync(&values, (n + 1) * sizeof(int), cudaStreamPerThread));
  SHOW(cudaOccupancyMaxPotentialBlockSize(&grid, &block, count_up));
  cudaLaunchConfig_t config{};
  config.gridDim = (n + block - 1) / block;
  config.blockDim = block;
  config.stream = cudaStreamPerThread;
  SHOW(cudaLaunchKernelEx(&config, count_up, values, n));
  void* storage = nullptr;
  size_t bytes = 0;
  SHOW(cub::DeviceReduce::Sum(storage, bytes, values, values + n, n));
  SHOW(cudaMalloc(&storage, bytes));
  if (argc > 1) cub::DeviceReduce::Sum(malloc(bytes), bytes, values, values + n, n);  // A mistake.
  SHOW(cub::DeviceReduce::Sum(storage, bytes, values, values + n, n));
  SHOW(cudaMemcpy(&sum, values + n, sizeof sum, cudaMemcpyDeviceToHost));
  VALUE(sum);
  SHOW(cudaFreeAsync(values, nullptr));
  SHOW(cudaFree(storage));
}
