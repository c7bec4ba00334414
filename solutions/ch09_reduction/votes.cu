// Marks the values above a limit, one bit each, and counts them. Value i has bit i % 32 of word
// i / 32, and the last word's spare bits are 0.
#include <cstdio>

__global__ void mark(const int* values, int n, int limit, unsigned* words, int* count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // All 32 lanes vote, and those past the end vote no. Lane k's answer becomes bit k.
  const unsigned word = __ballot_sync(0xFFFFFFFF, i < n && values[i] > limit);

  // Every lane has the word, and one hands it in. A warp that is wholly past the end has no word.
  if (i % 32 == 0 && i < n) {
    words[i / 32] = word;
    atomicAdd(count, __popc(word));
  }
}

// All pointers are device memory: n values, at least one, and (n + 31) / 32 words.
void mark_above(const int* values, int n, int limit, unsigned* words, int* count) {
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
