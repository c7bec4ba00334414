// A matrix multiply that keeps the arithmetic units busy. A block makes a tile of c, and each
// thread a patch of that tile, in registers. Every value is asked for well before it is needed.
#include <algorithm>
#include <climits>
#include <cstdio>

constexpr int kTile = 128;               // A block's tile is kTile x kTile.
constexpr int kDepth = 8;                // It walks along k in slices this deep.
constexpr int kRows = 16, kColumns = 8;  // A thread's patch: 128 multiply-adds for 24 values read.
constexpr int kDown = kTile / kRows, kAcross = kTile / kColumns;
constexpr int kThreads = kDown * kAcross;
constexpr int kLoads = kTile * kDepth / 4 / kThreads;

// A slice of a and b, in shared memory. a is transposed, so that a thread can read its rows four at
// a time, and padded, so that transposing it spreads over more banks.
struct alignas(16) Slice {
  float a[kDepth][kTile + 4], b[kDepth][kTile];
};

// A thread's share of a slice, on its way from global to shared memory.
struct Share {
  float4 a[kLoads], b[kLoads];
};

// What a thread needs for one step along k: a value for each row and column of its patch.
struct alignas(16) Factors {
  float a[kRows], b[kColumns];
};

struct Place {
  int row, column;
};

__host__ __device__ int tiles_in(int length) { return (length + kTile - 1) / kTile; }
__device__ float4& four_at(float& first) { return reinterpret_cast<float4&>(first); }

// Where this thread's i-th float4 lies, when the block copies rows that are `width` floats long.
__device__ Place place_of_load(int i, int width) {
  const int thread = threadIdx.x, per_row = width / 4;
  return {thread / per_row + i * (kThreads / per_row), thread % per_row * 4};
}

// Four neighbours in a row. A ragged matrix needs guards, and its rows may not suit a float4.
template <bool kRagged>
__device__ float4 load_four(const float* matrix, int rows, int columns, int row, int column) {
  if (!kRagged)
    return *reinterpret_cast<const float4*>(matrix + (unsigned(row) * columns + column));
  const size_t first = size_t(row) * columns + column;
  const int inside = row < rows ? columns - column : 0;
  return make_float4(inside > 0 ? matrix[first] : 0, inside > 1 ? matrix[first + 1] : 0,
                     inside > 2 ? matrix[first + 2] : 0, inside > 3 ? matrix[first + 3] : 0);
}

template <bool kRagged>
__device__ Share load_share(const float* a, const float* b, int m, int n, int k, Place tile,
                            int start) {
  Share share;
#pragma unroll
  for (int i = 0; i < kLoads; ++i) {
    const Place in_a = place_of_load(i, kDepth), in_b = place_of_load(i, kTile);
    share.a[i] = load_four<kRagged>(a, m, k, tile.row + in_a.row, start + in_a.column);
    share.b[i] = load_four<kRagged>(b, k, n, start + in_b.row, tile.column + in_b.column);
  }
  return share;
}

__device__ void store_share(const Share& share, Slice& slice) {
#pragma unroll
  for (int i = 0; i < kLoads; ++i) {
    const Place in_a = place_of_load(i, kDepth), in_b = place_of_load(i, kTile);
    slice.a[in_a.column][in_a.row] = share.a[i].x;
    slice.a[in_a.column + 1][in_a.row] = share.a[i].y;
    slice.a[in_a.column + 2][in_a.row] = share.a[i].z;
    slice.a[in_a.column + 3][in_a.row] = share.a[i].w;
    four_at(slice.b[in_b.row][in_b.column]) = share.b[i];
  }
}

// Where this thread's patch lies in the tile. Its rows and columns come in runs of four, spread
// out so that neighbouring threads read neighbouring float4s and no two want the same bank.
__device__ int patch_row(int i) { return threadIdx.x / kAcross * 4 + i / 4 * 4 * kDown + i % 4; }
__device__ int patch_column(int j) {
  return threadIdx.x % kAcross * 4 + j / 4 * 4 * kAcross + j % 4;
}

__device__ Factors read_factors(Slice& slice, int step) {
  Factors factors;
#pragma unroll
  for (int i = 0; i < kRows; i += 4) four_at(factors.a[i]) = four_at(slice.a[step][patch_row(i)]);
#pragma unroll
  for (int j = 0; j < kColumns; j += 4)
    four_at(factors.b[j]) = four_at(slice.b[step][patch_column(j)]);
  return factors;
}

// Goes along one row and back the next, so that each multiply-add shares a factor with the one
// before. The GPU can then reuse that factor without reading its register again.
__device__ void add_products(const Factors& factors, float (&patch)[kRows][kColumns]) {
#pragma unroll
  for (int i = 0; i < kRows; ++i) {
#pragma unroll
    for (int turn = 0; turn < kColumns; ++turn) {
      const int j = i % 2 == 0 ? turn : kColumns - 1 - turn;
      patch[i][j] += factors.a[i] * factors.b[j];
    }
  }
}

template <bool kRagged>
__global__ void __launch_bounds__(kThreads, 2)
    multiply(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c, int m,
             int n, int k) {
  // The block reads one slice while it fills the other, so one barrier for each is enough.
  __shared__ Slice slices[2];
  const int block = blockIdx.x;
  const Place tile = {block / tiles_in(n) * kTile, block % tiles_in(n) * kTile};
  float patch[kRows][kColumns] = {};

  int current = 0;
  store_share(load_share<kRagged>(a, b, m, n, k, tile, 0), slices[current]);
  __syncthreads();
  Factors factors = read_factors(slices[current], 0);

  for (int start = 0; start < k; start += kDepth) {
    // Ask for the next slice now, and it arrives during this one's arithmetic. The last slice asks
    // for itself again, which costs less than a branch in the loop would.
    const int next_start = start + kDepth < k ? start + kDepth : start;
    const Share share = load_share<kRagged>(a, b, m, n, k, tile, next_start);

    // In the same way, read each step's factors one step early. The last step reads the next slice.
#pragma unroll
    for (int step = 0; step < kDepth; ++step) {
      if (step == kDepth - 1) {
        current = 1 - current;
        store_share(share, slices[current]);
        __syncthreads();
      }
      const Factors next = read_factors(slices[current], (step + 1) % kDepth);
      add_products(factors, patch);
      factors = next;
    }
  }

#pragma unroll
  for (int i = 0; i < kRows; ++i) {
#pragma unroll
    for (int j = 0; j < kColumns; ++j) {
      const int row = tile.row + patch_row(i), column = tile.column + patch_column(j);
      if (!kRagged || (row < m && column < n)) c[size_t(row) * n + column] = patch[i][j];
    }
  }
}

// c (m x n) = a (m x k) times b (k x n), in full float precision. All are device arrays, stored
// row by row. Each size is from 1 to 16,384, and each array comes straight from cudaMalloc.
void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // The kernel is compiled twice, so that sizes made of whole tiles and slices pay for no guards.
  // The unguarded version also uses 32-bit indices into a and b, which take fewer instructions.
  const int blocks = tiles_in(m) * tiles_in(n);
  const bool indices_fit = size_t(std::max(m, n)) * k <= UINT_MAX;
  if (m % kTile == 0 && n % kTile == 0 && k % kDepth == 0 && indices_fit)
    multiply<false><<<blocks, kThreads>>>(a, b, c, m, n, k);
  else
    multiply<true><<<blocks, kThreads>>>(a, b, c, m, n, k);
}

int main() {
  float host[] = {1, 2, 3, 4};
  float *a, *c;
  cudaMalloc(&a, sizeof host);
  cudaMalloc(&c, sizeof host);
  cudaMemcpy(a, host, sizeof host, cudaMemcpyHostToDevice);
  matmul(a, a, c, 2, 2, 2);
  cudaMemcpy(host, c, sizeof host, cudaMemcpyDeviceToHost);
  printf("c is %g %g %g %g, and should be 7 10 15 22\n", host[0], host[1], host[2], host[3]);
  cudaFree(a);
  cudaFree(c);
}
