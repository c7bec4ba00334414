// y = A x, for a matrix that is nearly all zeros. Only its other entries are stored, row by row:
// entry e has the value values[e] and stands in column columns[e]. Row r owns the entries from
// starts[r] up to, but not including, starts[r + 1].
#include <cstdio>

constexpr int kRowsPerBlock = 8;

// One warp takes one row. Its lanes read neighbouring entries, so columns and values coalesce, and
// a long row goes 32 entries at a time. Only the reads of x are scattered.
__global__ void multiply_rows(const int* starts, const int* columns, const float* values, int rows,
                              const float* x, float* y) {
  const int row = blockIdx.x * kRowsPerBlock + threadIdx.x / 32, lane = threadIdx.x % 32;
  if (row >= rows) return;  // Whole warps leave, so the shuffles still have all their lanes.

  const int begin = starts[row], end = starts[row + 1];
  float sum = 0;
  for (int e = begin + lane; e < end; e += 32) sum += values[e] * x[columns[e]];

  // Lanes without an entry add their 0, so an empty row needs no case of its own.
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (lane == 0) y[row] = sum;
}

// All arrays are on the device. starts has rows + 1 elements, from 0 up to `entries`. There is at
// least one row and one entry. y may hold anything beforehand. Keep float's precision.
void sparse_multiply(const int* starts, const int* columns, const float* values, int rows,
                     int entries, const float* x, float* y) {
  const int blocks = (rows + kRowsPerBlock - 1) / kRowsPerBlock;
  multiply_rows<<<blocks, 32 * kRowsPerBlock>>>(starts, columns, values, rows, x, y);
}

template <class T, int n>
T* upload(const T (&things)[n]) {
  T* copy;
  cudaMalloc(&copy, sizeof things);
  cudaMemcpy(copy, things, sizeof things, cudaMemcpyHostToDevice);
  return copy;
}

int main() {
  // The matrix in the lesson's figure.
  int *starts = upload({0, 2, 2, 5, 6}), *columns = upload({0, 3, 0, 1, 4, 2});
  float *values = upload<float>({5, 2, 1, 7, 3, 4}), *x = upload<float>({1, 2, 3, 4, 5});
  float answers[4] = {-1, -1, -1, -1}, *y = upload(answers);
  sparse_multiply(starts, columns, values, 4, 6, x, y);
  cudaMemcpy(answers, y, sizeof answers, cudaMemcpyDeviceToHost);
  for (const float answer : answers) printf("%g ", answer);
  printf("should be 13 0 30 12\n");
  for (int* array : {starts, columns}) cudaFree(array);
  for (float* array : {values, x, y}) cudaFree(array);
}
