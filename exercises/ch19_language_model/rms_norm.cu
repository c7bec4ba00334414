// RMSNorm divides a row by its root mean square, and then scales each column:
//   out = x / sqrt(mean(x * x) + epsilon) * gain[column]
#include <cuda_bf16.h>

#include <cstdio>

constexpr int kThreads = 256;

// A block takes a row, because a model that writes text has only one row at a time.
__global__ void normalise(const float* in, const __nv_bfloat16* gain, float* out, int columns,
                          float epsilon) {
  in += blockIdx.x * columns;
  out += blockIdx.x * columns;
  // TODO: Let the block's threads agree on the row's mean square, and then write the row.
}

// in and out are rows x columns, row by row: 1 to 2,048 rows of 1 to 16,384. gain has one value a
// column. Each is a device array that starts at a multiple of 16 bytes. Keep float's precision.
void rms_norm(const float* in, const __nv_bfloat16* gain, float* out, int rows, int columns,
              float epsilon) {
  normalise<<<rows, kThreads>>>(in, gain, out, columns, epsilon);
}

int main() {
  float *in, *out;
  __nv_bfloat16* gain;
  cudaMallocManaged(&in, 2 * sizeof(float));
  cudaMallocManaged(&out, 2 * sizeof(float));
  cudaMallocManaged(&gain, 2 * sizeof(__nv_bfloat16));
  in[0] = 1;
  in[1] = -7;
  gain[0] = gain[1] = __float2bfloat16(2);
  rms_norm(in, gain, out, 1, 2, 1e-5f);
  cudaDeviceSynchronize();
  printf("%.2f %.2f should be 0.40 -2.80\n", out[0], out[1]);
  cudaFree(in);
  cudaFree(out);
  cudaFree(gain);
}
