// Speed challenge: multiply bf16 matrices as fast as you can. A ring of swizzled tiles is filled by
// cp.async and read by ldmatrix, each far enough ahead that mma.sync seldom waits.
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kTileM = 128, kTileN = 256, kTileK = 64;
constexpr int kPatch = 64;  // A warp sums a square of c with this side.
constexpr int kWarpsAcross = kTileN / kPatch, kThreads = 32 * kWarpsAcross * kTileM / kPatch;
constexpr int kSteps = kTileK / 16;

// A row of a tile is eight chunks of 16 bytes.
using Row = uint4[8];
struct Stage {
  Row a[kTileM], b[kTileN];
};
struct Fragments {
  unsigned a[kPatch / 16][4], b[kPatch / 16][4];
};

// The swizzle: one chunk of eight rows in a row lies in eight different groups of banks.
__device__ __forceinline__ uint4* chunk_at(Row* rows, int row, int chunk) {
  return &rows[row][chunk ^ row % 8];
}

template <int kRows>
__device__ __forceinline__ void fetch(Row* tile, const __nv_bfloat16* corner, int k) {
  const unsigned row = threadIdx.x / 8, chunk = threadIdx.x % 8;
  const __nv_bfloat16* from = corner + (row * k + 8 * chunk);
#pragma unroll
  for (int first = 0; first < kRows; first += kThreads / 8) {
    cp_async(chunk_at(tile + first, row, chunk), from + first * k);
  }
}

// mma wants each pair of b's registers side by side, so b's four matrices come in another order.
__device__ __forceinline__ void load(Fragments& fragments, Row* a, Row* b, int step) {
  const unsigned lane = threadIdx.x % 32;
#pragma unroll
  for (int i = 0; i < kPatch / 16; ++i) {
    ldmatrix_x4(fragments.a[i], chunk_at(a + 16 * i, lane % 16, 2 * step + lane / 16));
    ldmatrix_x4(fragments.b[i],
                chunk_at(b + 16 * i, lane / 16 * 8 + lane % 8, 2 * step + lane / 8 % 2));
  }
}

template <int kStages>
__global__ void __launch_bounds__(kThreads)
    multiply(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int n, int k) {
  extern __shared__ Stage stages[];
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const unsigned top = warp / kWarpsAcross * kPatch, left = warp % kWarpsAcross * kPatch;
  a += size_t{blockIdx.y} * kTileM * k;
  b += size_t{blockIdx.x} * kTileN * k;
  const int tiles = k / kTileK;

  // Fill all stages but one. An empty group keeps the count of groups right when k is short.
  for (int tile = 0; tile < kStages - 1; ++tile) {
    if (tile < tiles) {
      fetch<kTileM>(stages[tile].a, a + tile * kTileK, k);
      fetch<kTileN>(stages[tile].b, b + tile * kTileK, k);
    }
    cp_async_commit();
  }
  cp_async_wait<kStages - 2>();
  __syncthreads();

  // While one step multiplies, the next step's fragments are loaded, and a later tile is fetched.
  float sums[kPatch / 16][kPatch / 8][4] = {};
  Fragments fragments[2];
  int reading = 0, writing = kStages - 1;
  load(fragments[0], stages[0].a + top, stages[0].b + left, 0);
  for (int tile = 0; tile < tiles; ++tile) {
    const int later = tile + kStages - 1;
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      if (step == kSteps - 1) {
        cp_async_commit();
        cp_async_wait<kStages - 2>();
        __syncthreads();
        writing = reading;
        reading = reading + 1 < kStages ? reading + 1 : 0;
      }
      Stage& stage = stages[reading];
      load(fragments[(step + 1) % 2], stage.a + top, stage.b + left, (step + 1) % kSteps);
      if (step == 0 && later < tiles) fetch<kTileM>(stages[writing].a, a + later * kTileK, k);
      if (step == 1 && later < tiles) fetch<kTileN>(stages[writing].b, b + later * kTileK, k);
      const Fragments& now = fragments[step % 2];
#pragma unroll
      for (int i = 0; i < kPatch / 16; ++i) {
#pragma unroll
        for (int j = 0; j < kPatch / 8; ++j) {
          mma_m16n8k16(sums[i][j], now.a[i], now.b[j / 2][j % 2 * 2], now.b[j / 2][j % 2 * 2 + 1]);
        }
      }
    }
  }
  __syncthreads();

  // A lane holds only pairs of neighbours. By way of shared memory it can store 16 bytes at once.
  Row* patch = reinterpret_cast<Row*>(stages) + warp * kPatch;
#pragma unroll
  for (int i = 0; i < kPatch / 8; ++i) {
#pragma unroll
    for (int j = 0; j < kPatch / 8; ++j) {
      const float* pair = &sums[i / 2][j][i % 2 * 2];
      reinterpret_cast<unsigned*>(chunk_at(patch + 8 * i, lane / 4, j))[lane % 4] =
          pack_bf16(pair[0], pair[1]);
    }
  }
  __syncwarp();
  c += (size_t{blockIdx.y} * kTileM + top) * n + blockIdx.x * kTileN + left;
#pragma unroll
  for (int first = 0; first < kPatch; first += 4) {
    const unsigned row = first + lane / 8;
    reinterpret_cast<uint4*>(c + size_t{row} * n)[lane % 8] = *chunk_at(patch, row, lane % 8);
  }
}

// c (m x n) = a (m x k) times the transpose of b (n x k), summed in float and then rounded to the
// nearest bf16. All are stored row by row, and come straight from cudaMalloc. m and n are multiples
// of 256 and k of 64, each up to 16,384.
void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k) {
  // Three stages are much faster, but some GPUs have room for only two.
  int device, room;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&room, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
  const bool is_roomy = room >= int{3 * sizeof(Stage)};
  const auto kernel = is_roomy ? multiply<3> : multiply<2>;
  const int bytes = (is_roomy ? 3 : 2) * int{sizeof(Stage)};
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  kernel<<<dim3(n / kTileN, m / kTileM), kThreads, bytes>>>(a, b, c, n, k);
}

int main() {
  constexpr int kSize = 256;
  __nv_bfloat16 *a, *c;
  cudaMallocManaged(&a, kSize * kSize * sizeof *a);
  cudaMallocManaged(&c, kSize * kSize * sizeof *c);
  for (int i = 0; i < kSize * kSize; ++i) a[i] = __float2bfloat16(i % 4);
  matmul_bf16(a, a, c, kSize, kSize, kSize);
  cudaDeviceSynchronize();
  printf("c begins with %g, and should begin with 896\n", __bfloat162float(c[0]));
  cudaFree(a);
  cudaFree(c);
}
