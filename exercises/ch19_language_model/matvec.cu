// A model spends most of its time here: a matrix of weights times one vector. Each weight is used
// once, so all that counts is how well they are read. For 256 rows of 1,024, stay within 90,000
// global load sectors and 5,000 global load requests.
#include <cuda_bf16.h>

#include <cstdio>

// Its alignment lets a thread load one of these with a single instruction.
struct alignas(16) EightWeights {
  unsigned pairs[4];  // The first weight of a pair is in the low 16 bits.
};

// TODO: Write a kernel in which many threads share each row, and read it in wide pieces.

// y = w x, summed in float. w is stored row by row: 1 to 65,536 rows, columns a multiple of 8 up to
// 16,384, and at most 34,000,000 weights. Each device array starts at a multiple of 16 bytes.
void matvec(const __nv_bfloat16* w, const float* x, float* y, int rows, int columns) {
  // TODO: Launch it.
}

int main() {
  __nv_bfloat16* w;
  float* x;  // Eight values, and then the two results.
  cudaMallocManaged(&w, 16 * sizeof(__nv_bfloat16));
  cudaMallocManaged(&x, 10 * sizeof(float));
  for (int i = 0; i < 16; ++i) w[i] = __float2bfloat16(i);
  for (int i = 0; i < 8; ++i) x[i] = 0.5f;
  matvec(w, x, x + 8, 2, 8);
  cudaDeviceSynchronize();
  printf("%g %g should be 14 46\n", x[8], x[9]);
  cudaFree(w);
  cudaFree(x);
}
