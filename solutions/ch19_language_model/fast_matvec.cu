// Speed challenge: multiply a vector by a matrix of 4-bit weights, as fast as you can. To pass, be
// right, and for 64 rows of 4,096 stay within 4,500 global load requests.
// `./warpbook bench ch19.fast_matvec` times a passing answer on a GPU, with 16,384 rows of 16,384.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kGroup = 128;           // Neighbouring weights of a row that share a scale.
constexpr int kStretch = 8 * kGroup;  // The columns that a warp takes at a time, of 16 rows.
constexpr int kWarps = 4, kBlocksAtOnce = 4;

// Weights i and i + 4 of a word, as two bf16. From 128 on, a bf16's last bit is worth 1, so the
// four bits can simply be put in its place.
__device__ __forceinline__ unsigned weight_pair(unsigned word, int i) {
  constexpr unsigned kTwice128 = 0x43004300, kTwice1 = 0x3F803F80, kTwiceMinus136 = 0xC308C308;
  unsigned pair;
  asm("lop3.b32 %0, %1, 0x000F000F, %2, 0xEA;" : "=r"(pair) : "r"(word >> 4 * i), "n"(kTwice128));
  asm("fma.rn.bf16x2 %0, %0, %1, %2;" : "+r"(pair) : "r"(kTwice1), "r"(kTwiceMinus136));
  return pair;
}

__device__ __forceinline__ unsigned word_of(uint4 words, int i) {
  return i == 0 ? words.x : i == 1 ? words.y : i == 2 ? words.z : words.w;
}

// The tensor cores multiply 16 rows of weights by 8 columns at once. Column g holds the stretch's
// group g of x, so a product with the weights of group g has its useful sums in column g.
__global__ void __launch_bounds__(32 * kWarps, kBlocksAtOnce)
    multiply(const uint4* weights, const __nv_bfloat162* scales, const uint4* x, float* y,
             int columns) {
  __shared__ float warp_totals[kWarps][16];
  const int warp = threadIdx.x / 32, r = threadIdx.x % 32 / 4, quarter = threadIdx.x % 4;
  float totals[2] = {};  // Of the rows r and r + 8.

  for (int first = warp * kStretch; first < columns; first += kWarps * kStretch) {
    // All the loads come first: memory gives its full speed only to many at once.
    uint4 packed[8][2];
    float2 scale[2];
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const size_t at = (size_t{blockIdx.x} * 16 + 8 * half + r) * columns + first;
#pragma unroll
      for (int g = 0; g < 8; ++g) packed[g][half] = __ldcs(&weights[at / 32 + 4 * g + quarter]);
      scale[half] = __bfloat1622float2(scales[at / kGroup / 2 + quarter]);
    }
    // A sum does not care about the order of its terms, so x takes that of the weight pairs.
    unsigned b[4][4];
#pragma unroll
    for (int word = 0; word < 4; ++word) {
      const uint4 eight = x[(first + r * kGroup) / 8 + 4 * quarter + word];
      b[word][0] = __byte_perm(eight.x, eight.z, 0x5410);
      b[word][1] = __byte_perm(eight.x, eight.z, 0x7632);
      b[word][2] = __byte_perm(eight.y, eight.w, 0x5410);
      b[word][3] = __byte_perm(eight.y, eight.w, 0x7632);
    }

#pragma unroll
    for (int g = 0; g < 8; ++g) {
      float sums[4] = {};
#pragma unroll
      for (int step = 0; step < 8; ++step) {
        const int word = step / 2, i = step % 2 * 2;
        const unsigned upper = word_of(packed[g][0], word), lower = word_of(packed[g][1], word);
        const unsigned a[4] = {weight_pair(upper, i), weight_pair(lower, i),
                               weight_pair(upper, i + 1), weight_pair(lower, i + 1)};
        mma_m16n8k16(sums, a, b[word][i], b[word][i + 1]);
      }
      if (quarter != g / 2) continue;
      totals[0] += sums[g % 2] * (g % 2 == 0 ? scale[0].x : scale[0].y);
      totals[1] += sums[g % 2 + 2] * (g % 2 == 0 ? scale[1].x : scale[1].y);
    }
  }

#pragma unroll
  for (int half = 0; half < 2; ++half) {
    totals[half] += __shfl_xor_sync(0xffffffff, totals[half], 1);
    totals[half] += __shfl_xor_sync(0xffffffff, totals[half], 2);
    if (quarter == 0) warp_totals[warp][8 * half + r] = totals[half];
  }
  __syncthreads();
  if (threadIdx.x >= 16) return;
  float total = 0;
  for (const auto& of_warp : warp_totals) total += of_warp[threadIdx.x];
  y[blockIdx.x * 16 + threadIdx.x] = total;
}

// y = w x. A word of `weights` holds 8 neighbours of a row, the first in its lowest 4 bits. The
// bits q stand for (q - 8) * scale. `scales` has a row of columns / 128 for each row of w.
// rows is a multiple of 16 and columns of 1,024, each up to 16,384. Each array comes straight from
// cudaMalloc. A weight may be rounded to bf16, but sums need float's precision.
void matvec_4bit(const unsigned* weights, const __nv_bfloat16* scales, const __nv_bfloat16* x,
                 float* y, int rows, int columns) {
  multiply<<<rows / 16, 32 * kWarps>>>(reinterpret_cast<const uint4*>(weights),
                                       reinterpret_cast<const __nv_bfloat162*>(scales),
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
