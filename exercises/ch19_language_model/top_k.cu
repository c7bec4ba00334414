// Top-k sampling draws the next token from the k likeliest. Rank the tokens by falling logit, and
// equal ones by rising id. Give each of the first k the weight exp(logit / temperature). Choose the
// first at which the running sum of weights exceeds uniform * (the sum of all k).
#include <climits>
#include <cmath>
#include <cstdio>

constexpr int kThreads = 512, kMostCandidates = 64;

struct Candidate {
  float logit;
  int id;
};

__device__ bool ranks_before(Candidate a, Candidate b) {
  return a.logit > b.logit || (a.logit == b.logit && a.id < b.id);
}

// Every thread gets the best of the block's candidates. It may be called again at once.
__device__ Candidate block_best(Candidate best) {
  __shared__ Candidate of_warps[kThreads / 32];
  for (int step = 16; step > 0; step /= 2) {
    const Candidate other{__shfl_xor_sync(0xffffffff, best.logit, step),
                          __shfl_xor_sync(0xffffffff, best.id, step)};
    if (ranks_before(other, best)) best = other;
  }
  if (threadIdx.x % 32 == 0) of_warps[threadIdx.x / 32] = best;
  __syncthreads();
  for (const Candidate& other : of_warps) {
    if (ranks_before(other, best)) best = other;
  }
  __syncthreads();
  return best;
}

__global__ void sample(const float* logits, int* token, int vocabulary, int k, float temperature,
                       float uniform) {
  // TODO: This always takes the likeliest token. Find the first k, and draw one of them.
  Candidate best{-INFINITY, INT_MAX};
  for (int id = threadIdx.x; id < vocabulary; id += kThreads) {
    const Candidate next{logits[id], id};
    if (ranks_before(next, best)) best = next;
  }
  best = block_best(best);
  if (threadIdx.x == 0) *token = best.id;
}

// logits has a finite value for each of up to 262,144 tokens. It starts at a multiple of 16 bytes,
// and both pointers are to the device. k is from 1 to 64, and no more than the vocabulary.
// temperature is from 0.01 to 100. uniform is a random number, at least 0 and less than 1.
void sample_top_k(const float* logits, int* token, int vocabulary, int k, float temperature,
                  float uniform) {
  sample<<<1, kThreads>>>(logits, token, vocabulary, k, temperature, uniform);
}

int main() {
  float* logits;
  int* token;
  cudaMallocManaged(&logits, 4 * sizeof(float));
  cudaMallocManaged(&token, sizeof(int));
  for (int id = 0; id < 4; ++id) logits[id] = id;
  sample_top_k(logits, token, 4, 2, 1, 0.9f);
  cudaDeviceSynchronize();
  printf("Token %d should be 2\n", *token);
  cudaFree(logits);
  cudaFree(token);
}
