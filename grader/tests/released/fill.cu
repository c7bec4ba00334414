__global__ void fill(int* values) { values[threadIdx.x] = 1; }

int main() {
  int* values;
  cudaMalloc(&values, 32 * sizeof(int));
  fill<<<1, 33>>>(values);
  cudaFree(values);
}
