// The speed challenge: sort 32-bit keys into rising order, as fast as you can. To pass, copy
// nothing to the host, and sort 20,011 keys with at most 70,000 global load sectors.
#include <algorithm>
#include <cstdio>
#include <vector>

// One step of a bitonic sort. Each thread puts one pair of keys in order: in a stretch of twice
// `reach`, they are `reach` apart, or else mirror images.
__global__ void order_pairs(unsigned* keys, int n, int reach, bool mirrored) {
  const int pair = blockIdx.x * blockDim.x + threadIdx.x;
  const int j = 2 * pair - (pair & (reach - 1)) + reach;
  const int i = j ^ (mirrored ? 2 * reach - 1 : reach);
  if (j >= n) return;
  const unsigned first = keys[i], second = keys[j];
  keys[i] = min(first, second);
  keys[j] = max(first, second);
}

// keys and sorted are device arrays of n keys, from 1 to 2^28 of them. scratch has room for
// 2 * n + 8192 values, and may hold anything. All three come straight from cudaMalloc, so they are
// aligned for any load.
void sort_keys(const unsigned* keys, unsigned* sorted, int n, unsigned* scratch) {
  // TODO: This goes through 2^28 keys 406 times. A radix sort can do with five.
  cudaMemcpy(sorted, keys, n * sizeof(unsigned), cudaMemcpyDeviceToDevice);
  for (int run = 1; run < n; run *= 2) {
    for (int reach = run; reach > 0; reach /= 2) {
      order_pairs<<<n / 512 + 1, 256>>>(sorted, n, reach, reach == run);
    }
  }
}

int main() {
  constexpr int kKeys = 10'000;
  std::vector<unsigned> host(kKeys);
  for (int i = 0; i < kKeys; ++i) host[i] = i * 2654435761U;
  const size_t bytes = kKeys * sizeof(unsigned);
  unsigned *keys, *sorted, *scratch;
  cudaMalloc(&keys, bytes);
  cudaMalloc(&sorted, bytes);
  cudaMalloc(&scratch, 2 * bytes + 8192 * sizeof(unsigned));
  cudaMemcpy(keys, host.data(), bytes, cudaMemcpyHostToDevice);
  sort_keys(keys, sorted, kKeys, scratch);
  std::vector<unsigned> answer(kKeys);
  cudaMemcpy(answer.data(), sorted, bytes, cudaMemcpyDeviceToHost);
  std::sort(host.begin(), host.end());
  puts(answer == host ? "The keys are sorted" : "The keys are not sorted");
  cudaFree(keys);
  cudaFree(sorted);
  cudaFree(scratch);
}
