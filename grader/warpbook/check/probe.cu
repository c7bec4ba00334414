// The kernel that `warpbook doctor` builds and runs.
#include <cstdio>

__global__ void multiply(int* product, int a, int b) { *product = a * b; }

int main() {
  int* product = nullptr;
  int answer = 0;
  cudaError_t status = cudaMalloc(&product, sizeof answer);
  if (status == cudaSuccess) {
    multiply<<<1, 1>>>(product, 6, 7);
    status = cudaGetLastError();
  }
  if (status == cudaSuccess) {
    status = cudaMemcpy(&answer, product, sizeof answer, cudaMemcpyDeviceToHost);
  }
  cudaFree(product);
  if (status != cudaSuccess)
    printf("%s: %s\n", cudaGetErrorName(status), cudaGetErrorString(status));
  return answer == 42 ? 0 : 1;
}
