// Speed challenge: multiply a vector by a matrix of 4-bit weights, as fast as you can. To pass, be
// right, and for 64 rows of 4,096 stay within 4,500 global load requests.
// `./warpbook bench ch19.fast_matvec` times a passing answer on a GPU, with 16,384 rows of 16,384.
#include <cuda_bf16.h>

#include <cstdio>
#include <cstring>

constexpr int kGroup = 128;        // Neighbouring weights of a row that share a scale.
constexpr int kStretch = 32 * 32;  // The columns that a warp takes at a time: 16 bytes for a lane.
constexpr int kRows = 8;           // For a block.
constexpr int kWarps = 4, kBlocksAtOnce = 6;

// A lane's 32 values of x, as whole numbers of 16 bits that count `unit`s. In each eight, the pairs
// are those that meet a word's weights: (0, 2), (4, 6), (1, 3) and (5, 7).
struct FixedPoint {
  int pairs[4][4];
  float unit;
};

__device__ __forceinline__ FixedPoint to_fixed_point(const uint4* x) {
  __nv_bfloat162 twos[4][4], largest{};
#pragma unroll
  for (int word = 0; word < 4; ++word) {
    const uint4 eight = x[word];
    memcpy(static_cast<void*>(twos[word]), &eight, sizeof eight);
#pragma unroll
    for (const __nv_bfloat162& two : twos[word]) largest = __hmax2(largest, __habs2(two));
  }
  FixedPoint fixed;
  fixed.unit = fmaxf(fmaxf(__low2float(largest), __high2float(largest)), 1e-30F) / 32767;
  // Adding 1.5 * 2^23 rounds a float to a whole number, which then stands in its last bits.
  const auto rounded = [per_unit = __frcp_rn(fixed.unit)](float value) {
    return __float_as_uint(fmaf(value, per_unit, 0x1.8p23F));
  };
#pragma unroll
  for (int word = 0; word < 4; ++word) {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const float2 a = __bfloat1622float2(twos[word][2 * half]),
                   b = __bfloat1622float2(twos[word][2 * half + 1]);
      fixed.pairs[word][half] = __byte_perm(rounded(a.x), rounded(b.x), 0x5410);
      fixed.pairs[word][half + 2] = __byte_perm(rounded(a.y), rounded(b.y), 0x5410);
    }
  }
  return fixed;
}

// Adds 16 times the products of a word's eight weights. With its top bit flipped, q in the upper
// half of a byte is the signed byte 16 * (q - 8), and __dp2a multiplies two such bytes at once.
__device__ __forceinline__ int add_products(int sum, unsigned word, const int (&pairs)[4]) {
  const int even = (word << 4 ^ 0x80808080) & 0xF0F0F0F0, odd = (word ^ 0x80808080) & 0xF0F0F0F0;
  sum = __dp2a_hi(pairs[1], even, __dp2a_lo(pairs[0], even, sum));
  return __dp2a_hi(pairs[3], odd, __dp2a_lo(pairs[2], odd, sum));
}

__global__ void __launch_bounds__(32 * kWarps, kBlocksAtOnce)
    multiply(const uint4* weights, const __nv_bfloat16* scales, const uint4* x, float* y,
             unsigned columns) {
  __shared__ float warp_totals[kRows][kWarps];
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  weights += size_t{blockIdx.x} * kRows * (columns / 32);
  scales += size_t{blockIdx.x} * kRows * (columns / kGroup);
  float totals[kRows] = {};

  for (unsigned first = 32 * threadIdx.x; first < columns; first += kWarps * kStretch) {
    // All the loads come first: memory gives its full speed only to many at once.
    uint4 packed[kRows];
    __nv_bfloat16 scale[kRows];
#pragma unroll
    for (int row = 0; row < kRows; ++row) {
      packed[row] = __ldcs(&weights[first / 32 + row * (columns / 32)]);
      scale[row] = scales[first / kGroup + row * (columns / kGroup)];
    }
    const FixedPoint fixed = to_fixed_point(x + first / 8);
#pragma unroll
    for (int row = 0; row < kRows; ++row) {
      int sum = add_products(0, packed[row].x, fixed.pairs[0]);
      sum = add_products(sum, packed[row].y, fixed.pairs[1]);
      sum = add_products(sum, packed[row].z, fixed.pairs[2]);
      sum = add_products(sum, packed[row].w, fixed.pairs[3]);
      totals[row] += float(sum) * (fixed.unit / 16) * __bfloat162float(scale[row]);
    }
  }

#pragma unroll
  for (int row = 0; row < kRows; ++row) {
    for (int step = 16; step > 0; step /= 2)
      totals[row] += __shfl_xor_sync(0xffffffff, totals[row], step);
    if (lane == 0) warp_totals[row][warp] = totals[row];
  }
  __syncthreads();
  if (threadIdx.x >= kRows) return;
  float total = 0;
  for (const float sum : warp_totals[threadIdx.x]) total += sum;
  y[blockIdx.x * kRows + threadIdx.x] = total;
}

// y = w x. A word of `weights` holds 8 neighbours of a row, the first in its lowest 4 bits. The
// bits q stand for (q - 8) * scale. `scales` has a row of columns / 128 for each row of w.
// rows is a multiple of 16 and columns of 1,024, each up to 16,384. Each array comes straight from
// cudaMalloc. A weight may be rounded to bf16, and x to 15 bits of the largest of 32 neighbours,
// but sums need float's precision.
void matvec_4bit(const unsigned* weights, const __nv_bfloat16* scales, const __nv_bfloat16* x,
                 float* y, int rows, int columns) {
  multiply<<<rows / kRows, 32 * kWarps>>>(reinterpret_cast<const uint4*>(weights), scales,
                                          reinterpret_cast<const uint4*>(x), y, columns);
}

int main() {
  constexpr int kRows = 16, kColumns = 1024;
  unsigned* weights;
  __nv_bfloat16* ones;  // They serve as the scales and as x.
  float* y;
  cudaMallocManaged(&weights, kRows * kColumns / 2);
  cudaMallocManaged(&ones, kColumns * sizeof(__nv_bfloat16));
  cudaMallocManaged(&y, kRows * sizeof(float));
  for (int i = 0; i < kRows * kColumns / 8; ++i) weights[i] = 0xFEDCBA98;  // 0 to 7.
  for (int i = 0; i < kColumns; ++i) ones[i] = __float2bfloat16(1);
  matvec_4bit(weights, ones, ones, y, kRows, kColumns);
  cudaDeviceSynchronize();
  printf("%g should be 3584\n", y[kRows - 1]);
  cudaFree(weights);
  cudaFree(ones);
  cudaFree(y);
}
