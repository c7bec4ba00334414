// y = A x, for a matrix that is nearly all zeros. Only its other entries are stored, row by row:
// entry e has the value values[e] and stands in column columns[e]. Row r owns the entries from
// starts[r] up to, but not including, starts[r + 1].
#include <cstdio>

// TODO: Write the kernel. Most rows are short and some are empty, but one may have thousands of
// entries: do not leave that to a single thread.

// All arrays are on the device. starts has rows + 1 elements, from 0 up to `entries`. There is at
// least one row and one entry. y may hold anything beforehand. Keep float's precision.
void sparse_multiply(const int* starts, const int* columns, const float* values, int rows,
                     int entries, const float* x, float* y) {
  // TODO: Launch it.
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
