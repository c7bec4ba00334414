// A model spends most of its time here: a matrix of weights times one vector. Each weight is used
// once, so all that counts is how well they are read. For 256 rows of 1,024, stay within 90,000
// global load sectors and 5,000 global load requests.
#include <cuda_bf16.h>

#include <cstdio>

// Its alignment lets a thread load one of these with a single instruction.
struct alignas(16) EightWeights {
  unsigned pairs[4];  // The first weight of a pair is in the low 16 bits.
};

constexpr int kRowsPerBlock = 4;

// A bf16 is the upper half of a float.
__device__ float low(unsigned pair) { return __uint_as_float(pair << 16); }
__device__ float high(unsigned pair) { return __uint_as_float(pair & 0xffff0000); }

__device__ float dot(unsigned first, unsigned second, float4 x) {
  return low(first) * x.x + high(first) * x.y + low(second) * x.z + high(second) * x.w;
}

// A warp takes a row. Neighbouring lanes read neighbouring pieces, 512 bytes in one request.
__global__ void multiply(const EightWeights* w, const float4* x, float* y, int rows, int pieces) {
  const int row = blockIdx.x * kRowsPerBlock + threadIdx.x / 32, lane = threadIdx.x % 32;
  if (row >= rows) return;
  float sum = 0;
  for (int p = lane; p < pieces; p += 32) {
    const EightWeights eight = w[row * pieces + p];
    sum += dot(eight.pairs[0], eight.pairs[1], x[2 * p]);
    sum += dot(eight.pairs[2], eight.pairs[3], x[2 * p + 1]);
  }
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (lane == 0) y[row] = sum;
}

// y = w x, summed in float. w is stored row by row: 1 to 65,536 rows, columns a multiple of 8 up to
// 16,384, and at most 34,000,000 weights. Each device array starts at a multiple of 16 bytes.
void matvec(const __nv_bfloat16* w, const float* x, float* y, int rows, int columns) {
  multiply<<<(rows + kRowsPerBlock - 1) / kRowsPerBlock, 32 * kRowsPerBlock>>>(
      reinterpret_cast<const EightWeights*>(w), reinterpret_cast<const float4*>(x), y, rows,
      columns / 8);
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
