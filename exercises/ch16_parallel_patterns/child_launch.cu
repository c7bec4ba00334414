// Subtracts each row's lowest value from the whole row. Most rows are short, a few are huge, and
// only the device knows which. A kernel that launches kernels is built with nvcc -rdc=true.
#include <climits>
#include <cstdio>

// Lowers *lowest to the row's lowest value. It needs a thread for each, in blocks of whole warps.
__global__ void find_lowest(const int* row, int length, int* lowest) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  int low = i < length ? row[i] : INT_MAX;
  for (int step = 16; step > 0; step /= 2) low = min(low, __shfl_down_sync(0xffffffff, low, step));
  if (threadIdx.x % 32 == 0) atomicMin(lowest, low);
}

__global__ void subtract(int* row, int length, const int* lowest) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < length) row[i] -= *lowest;
}

__global__ void level_each(int* values, const int* starts, int rows, int* scratch) {
  const int r = blockIdx.x * blockDim.x + threadIdx.x;
  if (r >= rows) return;
  int* row = values + starts[r];
  const int length = starts[r + 1] - starts[r];
  // TODO: One thread takes for ever over a long row. Give such a row to the two kernels above.
  int lowest = INT_MAX;
  for (int i = 0; i < length; ++i) lowest = min(lowest, row[i]);
  for (int i = 0; i < length; ++i) row[i] -= lowest;
}

// Device arrays. Row r is values[starts[r]] up to, but not including, values[starts[r + 1]], and
// may be empty. At most 100 rows have more than 64 values. Values are within a billion of 0.
// scratch has an int for each row, which may hold anything.
void level_rows(int* values, const int* starts, int rows, int* scratch) {
  level_each<<<(rows + 127) / 128, 128>>>(values, starts, rows, scratch);
}

int main() {
  const int starts[] = {0, 3, 1000};
  int host[1000], *memory;
  for (int i = 0; i < 1000; ++i) host[i] = 50 + i;
  cudaMalloc(&memory, sizeof host + sizeof starts + 2 * sizeof(int));
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemcpy(memory + 1000, starts, sizeof starts, cudaMemcpyHostToDevice);
  level_rows(memory, memory + 1000, 2, memory + 1003);
  cudaMemcpy(host, memory, sizeof host, cudaMemcpyDeviceToHost);
  printf("The rows end in %d and %d, and should in 2 and 996\n", host[2], host[999]);
  cudaFree(memory);
}
