// Sixteen cups stand in a row, and each move rearranges them. Finds the effect of all the moves so
// far, starting afresh every 1,024 moves: an inclusive scan, with `then` in place of +.
#include <cstdio>

constexpr int kTile = 1024;
constexpr int kThreads = 256;

// Hex digit k of a move, from the right, names the place whose cup goes to place k.
using Move = unsigned long long;
constexpr Move kStay = 0xFEDCBA9876543210;

// One move that does the work of two. It is costly, and then(a, b) is not then(b, a).
__device__ Move then(Move first, Move second) {
  Move both = 0;
  for (int k = 0; k < 64; k += 4) both |= (first >> 4 * (second >> k & 15) & 15) << k;
  return both;
}

__global__ void scan_each_tile(const Move* moves, Move* out, int n) {
  __shared__ Move tile[kTile];
  const int t = threadIdx.x, start = blockIdx.x * kTile;
  for (int k = t; k < kTile; k += kThreads) tile[k] = start + k < n ? moves[start + k] : kStay;
  __syncthreads();

  // Up: a reduction tree that leaves each stretch's total in its last element. Every round gives
  // its pairs to the first threads, since a warp with one busy lane costs as much as a full one.
  for (int stride = 1; stride < kTile; stride *= 2) {
    for (int k = 2 * stride * (t + 1) - 1; k < kTile; k += 2 * stride * kThreads) {
      tile[k] = then(tile[k - stride], tile[k]);
    }
    __syncthreads();
  }

  // Down: each finished element finishes the one that lies halfway to the next.
  for (int stride = kTile / 4; stride > 0; stride /= 2) {
    for (int k = 2 * stride * (t + 1) - 1; k + stride < kTile; k += 2 * stride * kThreads) {
      tile[k + stride] = then(tile[k], tile[k + stride]);
    }
    __syncthreads();
  }

  for (int k = t; k < kTile && start + k < n; k += kThreads) out[start + k] = tile[k];
}

// moves and out are device arrays of n elements, at least one.
void scan_moves(const Move* moves, Move* out, int n) {
  scan_each_tile<<<(n + kTile - 1) / kTile, kThreads>>>(moves, out, n);
}

int main() {
  Move host[] = {0xFEDCBA9876543201, 0xFEDCBA9876543120, 0xEFDCBA9876543210}, *moves, *out;
  cudaMalloc(&moves, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(moves, host, sizeof host, cudaMemcpyHostToDevice);
  scan_moves(moves, out, 3);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  printf("The three moves make %llX, and should make EFDCBA9876543021\n", host[2]);
  cudaFree(moves);
  cudaFree(out);
}
