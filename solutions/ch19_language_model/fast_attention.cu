// Speed challenge: causal attention over a whole prompt, as fast as you can. For each head,
//   out[t] = the sum over s <= t of softmax(q[t] . k[s] / sqrt(128)) * v[s]
// To pass, be right, and do both products on the tensor cores.
// `./warpbook bench ch19.fast_attention` times a passing answer on 32 heads of 4,096 tokens.
#include <cmath>
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kHeadSize = 128;
constexpr int kWarps = 4;   // Each takes a band of 16 queries.
constexpr int kKeys = 128;  // At a time.
constexpr int kThreads = 32 * kWarps, kQueries = 16 * kWarps;
// exp(score / sqrt(128)) is exp2(score * kScale).
constexpr float kScale = 1.44269504F / 11.3137085F;

// A token's vector is 16 chunks of 16 bytes.
using Row = uint4[kHeadSize / 8];
struct Tiles {
  Row q[kQueries], k[kKeys], v[kKeys];
};

__device__ __forceinline__ uint4* chunk_at(Row* rows, unsigned row, unsigned chunk) {
  return &rows[row][chunk ^ row % 8];
}

template <int kRows>
__device__ __forceinline__ void fetch(Row* tile, const Row* from) {
  const unsigned row = threadIdx.x / 16, chunk = threadIdx.x % 16;
#pragma unroll
  for (int first = 0; first < kRows; first += kThreads / 16) {
    cp_async(chunk_at(tile + first, row, chunk), &from[first + row][chunk]);
  }
  cp_async_commit();
}

// One instruction. exp2f takes three more, for results that are too small to matter here.
__device__ __forceinline__ float quick_exp2(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// What a lane holds of 16 queries: of rows r and r + 8, two neighbours out of every eight columns.
struct Band {
  float scores[kKeys / 8][4];
  float sums[kHeadSize / 8][4] = {};
  float largest[2] = {-INFINITY, -INFINITY}, total[2] = {};
};

__device__ __forceinline__ void score(Band& band, Row* q, Row* k) {
  const unsigned lane = threadIdx.x % 32;
#pragma unroll
  for (auto& four : band.scores) four[0] = four[1] = four[2] = four[3] = 0;
#pragma unroll
  for (int step = 0; step < kHeadSize / 16; ++step) {
    unsigned a[4], b[4];
    ldmatrix_x4(a, chunk_at(q, lane % 16, 2 * step + lane / 16));
#pragma unroll
    for (int j = 0; j < kKeys / 16; ++j) {
      // In this order, each product's two registers of b are neighbours, and need no moving.
      ldmatrix_x4(b, chunk_at(k + 16 * j, lane / 16 * 8 + lane % 8, 2 * step + lane / 8 % 2));
      mma_m16n8k16(band.scores[2 * j], a, b[0], b[1]);
      mma_m16n8k16(band.scores[2 * j + 1], a, b[2], b[3]);
    }
  }
}

// The band's first query is `lead` tokens after the tile's first key.
__device__ __forceinline__ void hide_future(Band& band, int lead) {
  const int lane = threadIdx.x % 32;
#pragma unroll
  for (int j = 0; j < kKeys / 8; ++j) {
#pragma unroll
    for (int e = 0; e < 4; ++e) {
      const int key = 8 * j + lane % 4 * 2 + e % 2, query = lead + lane / 4 + e / 2 * 8;
      if (key > query) band.scores[j][e] = -INFINITY;
    }
  }
}

// The online softmax: scores become weights, and what was summed so far is put on their scale.
__device__ __forceinline__ void weigh(Band& band) {
#pragma unroll
  for (int half = 0; half < 2; ++half) {
    float largest = band.largest[half];
#pragma unroll
    for (auto& four : band.scores)
      largest = fmaxf(largest, fmaxf(four[2 * half], four[2 * half + 1]));
    largest = fmaxf(largest, __shfl_xor_sync(0xffffffff, largest, 1));
    largest = fmaxf(largest, __shfl_xor_sync(0xffffffff, largest, 2));
    const float shrink = quick_exp2((band.largest[half] - largest) * kScale);
    band.largest[half] = largest;
    band.total[half] *= shrink;
#pragma unroll
    for (int e = 2 * half; e < 2 * half + 2; ++e) {
#pragma unroll
      for (auto& four : band.sums) four[e] *= shrink;
#pragma unroll
      for (auto& four : band.scores) {
        four[e] = quick_exp2(fmaf(four[e], kScale, -largest * kScale));
        band.total[half] += four[e];
      }
    }
  }
}

// Two products' sums lie in the lanes just as the next product wants its left factor.
__device__ __forceinline__ void add_values(Band& band, Row* v) {
  const unsigned lane = threadIdx.x % 32;
#pragma unroll
  for (int step = 0; step < kKeys / 16; ++step) {
    unsigned a[4], b[4];
#pragma unroll
    for (int part = 0; part < 4; ++part) {
      const float* pair = &band.scores[2 * step + part / 2][part % 2 * 2];
      a[part] = pack_bf16(pair[0], pair[1]);
    }
#pragma unroll
    for (int j = 0; j < kHeadSize / 16; ++j) {
      ldmatrix_x4_trans(b, chunk_at(v + 16 * step, lane % 16, 2 * j + lane / 16));
      mma_m16n8k16(band.sums[2 * j], a, b[0], b[1]);
      mma_m16n8k16(band.sums[2 * j + 1], a, b[2], b[3]);
    }
  }
}

__device__ __forceinline__ void store(const Band& band, Row* out) {
  const unsigned lane = threadIdx.x % 32;
#pragma unroll
  for (int half = 0; half < 2; ++half) {
    float total = band.total[half];
    total += __shfl_xor_sync(0xffffffff, total, 1);
    total += __shfl_xor_sync(0xffffffff, total, 2);
    const float share = 1 / total;
#pragma unroll
    for (int j = 0; j < kHeadSize / 8; ++j) {
      reinterpret_cast<unsigned*>(&out[lane / 4 + 8 * half][j])[lane % 4] =
          pack_bf16(band.sums[j][2 * half] * share, band.sums[j][2 * half + 1] * share);
    }
  }
}

__global__ void __launch_bounds__(kThreads)
    attend(const Row* q, const Row* k, const Row* v, Row* out, int tokens) {
  extern __shared__ Tiles shared[];
  Tiles& tiles = shared[0];
  // The last queries see the most keys. They start first, so that short blocks fill the end.
  const int first_query = (gridDim.y - 1 - blockIdx.y) * kQueries, end = first_query + kQueries;
  const int top = threadIdx.x / 32 * 16;
  const size_t head = size_t{blockIdx.x} * tokens;

  // The values arrive while the scores are computed, and the next keys while the values are added.
  Band band;
  fetch<kQueries>(tiles.q, q + head + first_query);
  fetch<kKeys>(tiles.k, k + head);
  for (int first_key = 0; first_key < end; first_key += kKeys) {
    cp_async_wait<0>();
    __syncthreads();
    fetch<kKeys>(tiles.v, v + head + first_key);
    score(band, tiles.q + top, tiles.k);
    cp_async_wait<0>();
    __syncthreads();
    if (first_key + kKeys < end) fetch<kKeys>(tiles.k, k + head + first_key + kKeys);
    if (first_key + kKeys > first_query) hide_future(band, first_query + top - first_key);
    weigh(band);
    add_values(band, tiles.v);
  }
  store(band, out + head + first_query + top);
}

// Each array is heads x tokens x 128. Token t attends to the tokens 0 to t of its head.
// There are 1 to 32 heads, and tokens is a multiple of 128 up to 4,096. Each array comes straight
// from cudaMalloc. The factors of a product may be rounded to bf16, but sums need float's
// precision.
void causal_attention(const __nv_bfloat16* q, const __nv_bfloat16* k, const __nv_bfloat16* v,
                      __nv_bfloat16* out, int heads, int tokens) {
  const auto rows = [](const __nv_bfloat16* array) { return reinterpret_cast<const Row*>(array); };
  cudaFuncSetAttribute(attend, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Tiles));
  attend<<<dim3(heads, tokens / kQueries), kThreads, sizeof(Tiles)>>>(
      rows(q), rows(k), rows(v), reinterpret_cast<Row*>(out), tokens);
}

int main() {
  constexpr int kTokens = 128, kSize = kTokens * kHeadSize;
  __nv_bfloat16* all;  // Zeros for the queries and keys, then the values, and the output.
  cudaMallocManaged(&all, 3 * kSize * sizeof(__nv_bfloat16));
  for (int i = 0; i < kSize; ++i) {
    const int token = i / kHeadSize;
    all[i] = __float2bfloat16(0);
    all[kSize + i] = __float2bfloat16(token);
  }
  causal_attention(all, all, all + kSize, all + 2 * kSize, 1, kTokens);
  cudaDeviceSynchronize();
  printf("%g should be 63.5, the mean of the values\n", __bfloat162float(all[3 * kSize - 1]));
  cudaFree(all);
}
