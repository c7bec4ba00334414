// Sixteen cups stand in a row, and each move rearranges them. Finds the effect of all the moves so
// far, starting afresh every 1,024 moves: an inclusive scan, with `then` in place of +.
// Leave `then` as it is, and let many threads share each tile. The budget for 8,192 moves is
// 180,000 warp instructions.
#include <cstdio>

constexpr int kTile = 1024;
constexpr int kThreads = kTile;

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

  // TODO: This calls `then` nine times for each move. Get by with two or three, in busy warps.
  for (int stride = 1; stride < kTile; stride *= 2) {
    const Move longer = t >= stride ? then(tile[t - stride], tile[t]) : tile[t];
    __syncthreads();
    tile[t] = longer;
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
