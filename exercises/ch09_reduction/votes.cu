// Marks the values above a limit, one bit each, and counts them. Value i has bit i % 32 of word
// i / 32, and the last word's spare bits are 0.
// The budget for 16,384 values is 1,024 global atomics and 4,096 sectors loaded.
#include <cstdio>

__global__ void mark(const int* values, int n, int limit, unsigned* words, int* count) {
  // TODO: Each marked value costs two atomics. Let a warp make its whole word with one vote.
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && values[i] > limit) {
    atomicOr(&words[i / 32], 1u << (i % 32));
    atomicAdd(count, 1);
  }
}

// All pointers are device memory: n values, at least one, and (n + 31) / 32 words.
void mark_above(const int* values, int n, int limit, unsigned* words, int* count) {
  cudaMemset(words, 0, (n + 31) / 32 * sizeof(unsigned));
  cudaMemset(count, 0, sizeof(int));
  mark<<<(n + 255) / 256, 256>>>(values, n, limit, words, count);
}

int main() {
  int host[] = {9, 2, 7, 8, 5}, *values, *count;
  unsigned word, *words;
  cudaMalloc(&values, sizeof host);
  cudaMalloc(&words, sizeof word);
  cudaMalloc(&count, sizeof(int));
  cudaMemcpy(values, host, sizeof host, cudaMemcpyHostToDevice);
  mark_above(values, 5, 5, words, count);
  cudaMemcpy(&word, words, sizeof word, cudaMemcpyDeviceToHost);
  printf("The word is 0x%X, and should be 0xD\n", word);
  cudaFree(values);
  cudaFree(words);
  cudaFree(count);
}
