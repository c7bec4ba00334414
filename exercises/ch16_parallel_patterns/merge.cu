// Merges two sorted arrays into one. Each thread writes a stretch of the output, and finds out for
// itself where in the two inputs that stretch begins.
#include <cstdio>

constexpr int kEach = 8;

// How many of the first k merged values come from a. The rest of them come from b.
__device__ int co_rank(int k, const int* a, int m, const int* b, int n) {
  // TODO: This is right only if all of a comes before all of b. Find the count in a few steps,
  // however long the arrays are.
  return min(k, m);
}

__global__ void merge_stretches(const int* a, int m, const int* b, int n, int* out, int* from) {
  const int first = (blockIdx.x * blockDim.x + threadIdx.x) * kEach;
  if (first >= m + n) return;
  int i = co_rank(first, a, m, b, n), j = first - i;
  for (int k = first; k < min(first + kEach, m + n); ++k) {
    const bool takes_a = j == n || (i < m && a[i] <= b[j]);
    from[k] = takes_a ? i : m + j;
    out[k] = takes_a ? a[i++] : b[j++];
  }
}

// Device arrays. a has m ints and b has n, at least one each, in rising order. out gets all m + n.
// from[k] tells where out[k] was: i for a[i], and m + j for b[j]. The merge is stable: equal values
// keep their order, with those of a first.
void merge_sorted(const int* a, int m, const int* b, int n, int* out, int* from) {
  constexpr int kTile = 128 * kEach;
  merge_stretches<<<(m + n + kTile - 1) / kTile, 128>>>(a, m, b, n, out, from);
}

int main() {
  int host[] = {1, 3, 4, 7, 8, 9, 2, 4, 5, 6}, *memory;  // Six of a, and four of b.
  cudaMalloc(&memory, 3 * sizeof host);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  merge_sorted(memory, 6, memory + 6, 4, memory + 10, memory + 20);
  cudaMemcpy(host, memory + 10, sizeof host, cudaMemcpyDeviceToHost);
  for (const int value : host) printf("%d ", value);
  printf("should be 1 2 3 4 4 5 6 7 8 9\n");
  cudaFree(memory);
}
