// A step of the chart: the challenge's starter.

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

void sort_keys(const unsigned* keys, unsigned* sorted, int n, unsigned* /*scratch*/) {
  cudaMemcpy(sorted, keys, n * sizeof(unsigned), cudaMemcpyDeviceToDevice);
  for (int run = 1; run < n; run *= 2) {
    for (int reach = run; reach > 0; reach /= 2) {
      order_pairs<<<n / 512 + 1, 256>>>(sorted, n, reach, reach == run);
    }
  }
}
