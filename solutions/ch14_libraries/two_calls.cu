// Drops each value that repeats the one before it, so that 7 7 2 2 2 7 becomes 7 2 7.
#include <cstdio>
#include <cub/device/device_select.cuh>

// values and kept are device arrays of n elements, at least one. *count, also on the device, gets
// the number of values kept.
void drop_repeats(const int* values, int n, int* kept, int* count) {
  // Given a null pointer, CUB only works out how much scratch memory this job needs.
  void* scratch = nullptr;
  size_t bytes = 0;
  cub::DeviceSelect::Unique(scratch, bytes, values, kept, count, n);

  // Given the memory, the same call launches the kernels. A program that does this often would
  // allocate once and keep the buffer.
  cudaMalloc(&scratch, bytes);
  cub::DeviceSelect::Unique(scratch, bytes, values, kept, count, n);
  cudaFree(scratch);  // This waits for the kernels that are using it.
}

int main() {
  const int host[] = {7, 7, 2, 2, 2, 7};
  int found, *values, *kept, *count;
  cudaMalloc(&values, sizeof host);
  cudaMalloc(&kept, sizeof host);
  cudaMalloc(&count, sizeof found);
  cudaMemcpy(values, host, sizeof host, cudaMemcpyHostToDevice);
  drop_repeats(values, 6, kept, count);
  cudaMemcpy(&found, count, sizeof found, cudaMemcpyDeviceToHost);
  printf("%d values are left, and 3 should be\n", found);
  cudaFree(values);
  cudaFree(kept);
  cudaFree(count);
}
