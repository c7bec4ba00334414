// Count how often each of 65,536 tokens occurs. The bins take 256 KiB, which is more than a block
// can have, so eight blocks keep an eighth each.
#include <cooperative_groups.h>

#include <algorithm>
#include <cstdio>

namespace cg = cooperative_groups;

constexpr int kBins = 65'536, kThreads = 256;
constexpr int kBlocks = 8, kShare = kBins / kBlocks;  // Of one set of bins.

// TODO: Seven tokens in eight still cost a global atomic. Make the eight blocks a cluster, and
// count every token in the shared memory of the block that has its bin.
__global__ void count(const unsigned short* tokens, int n, unsigned* counts) {
  __shared__ unsigned bins[kShare];
  const unsigned rank = blockIdx.x % kBlocks;
  for (int i = threadIdx.x; i < kShare; i += kThreads) bins[i] = 0;
  __syncthreads();

  for (int i = blockIdx.x * kThreads + threadIdx.x; i < n; i += gridDim.x * kThreads) {
    const unsigned token = tokens[i];
    if (token / kShare == rank) {
      atomicAdd(&bins[token % kShare], 1);
    } else {
      atomicAdd(&counts[token], 1);
    }
  }
  __syncthreads();

  for (int i = threadIdx.x; i < kShare; i += kThreads) {
    if (bins[i] != 0) atomicAdd(&counts[rank * kShare + i], bins[i]);
  }
}

// counts[t] becomes the number of tokens that equal t, for all 65,536 values of t. n is from 1 to
// 4,000,000.
void count_tokens(const unsigned short* tokens, int n, unsigned* counts) {
  const int sets = std::min(n / kBins + 1, 16);
  cudaMemset(counts, 0, kBins * sizeof *counts);
  count<<<sets * kBlocks, kThreads>>>(tokens, n, counts);
}

int main() {
  constexpr int kTokens = 3000;
  unsigned short* tokens;
  unsigned* counts;
  cudaMallocManaged(&tokens, kTokens * sizeof *tokens);
  cudaMallocManaged(&counts, kBins * sizeof *counts);
  for (int i = 0; i < kTokens; ++i) tokens[i] = i % 3 * 30'000;
  count_tokens(tokens, kTokens, counts);
  cudaDeviceSynchronize();
  printf("token 60000 occurs %u times, and should occur 1000 times\n", counts[60'000]);
  cudaFree(tokens);
  cudaFree(counts);
}
