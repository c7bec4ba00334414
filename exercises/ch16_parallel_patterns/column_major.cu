// A dense layer of a neural network: out = max(in * weights + bias, 0). cuBLAS does the matrix
// product, so this file is built with nvcc -lcublas.
#include <cublas_v2.h>

#include <cstdio>

__global__ void add_bias_and_clip(float* out, const float* bias, int rows, int outputs) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < rows * outputs) out[i] = fmaxf(out[i] + bias[i % outputs], 0);
}

// Device arrays, all stored row by row: in is rows x inputs, weights is inputs x outputs, and out
// is rows x outputs. bias has `outputs` elements. Each size is from 1 to 1,024.
void dense_layer(const float* in, const float* weights, const float* bias, float* out, int rows,
                 int inputs, int outputs) {
  // Making a handle is slow, so one serves all calls.
  static cublasHandle_t handle = nullptr;
  if (handle == nullptr) cublasCreate(&handle);

  const float one = 1, zero = 0;
  // TODO: cuBLAS accepts this call, and yet the product is wrong. Fix it without moving any data.
  const cublasStatus_t status = cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, rows, outputs, inputs,
                                            &one, in, rows, weights, inputs, &zero, out, rows);
  if (status != CUBLAS_STATUS_SUCCESS) fprintf(stderr, "cuBLAS: %s\n", cublasGetStatusName(status));
  add_bias_and_clip<<<(rows * outputs + 255) / 256, 256>>>(out, bias, rows, outputs);
}

int main() {
  // Two matrices of 2 x 2, and two biases.
  const float host[] = {1, 2, 3, 4, 5, 6, 7, 8, 0, 0};
  float answers[4], *memory;
  cudaMalloc(&memory, sizeof host + sizeof answers);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  dense_layer(memory, memory + 4, memory + 8, memory + 10, 2, 2, 2);
  cudaMemcpy(answers, memory + 10, sizeof answers, cudaMemcpyDeviceToHost);
  for (const float answer : answers) printf("%g ", answer);
  printf("should be 19 22 43 50\n");
  cudaFree(memory);
}
