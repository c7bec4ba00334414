// A moving sum: out[i] is the total of in[i - kRadius] to in[i + kRadius]. Elements beyond either
// end of the array count as 0. The sums must come from a tile in shared memory: the budget is
// 20,000 sectors loaded for 65,536 elements, which fill 8,192.
#include <cstdio>

constexpr int kRadius = 8;
constexpr int kThreads = 256;

__global__ void sum_windows(const int* in, int* out, int n) {
  __shared__ int tile[kThreads + 2 * kRadius];
  const int t = threadIdx.x, first = blockIdx.x * kThreads, i = first + t;

  // TODO: This fills the middle of the tile. Fill the halo on both sides of it too.
  tile[kRadius + t] = i < n ? in[i] : 0;
  __syncthreads();

  int sum = 0;
  for (int d = -kRadius; d <= kRadius; ++d) sum += tile[kRadius + t + d];
  if (i < n) out[i] = sum;
}

// in and out are device arrays of n ints, at least one. Every sum fits in an int.
void moving_sum(const int* in, int* out, int n) {
  sum_windows<<<(n + kThreads - 1) / kThreads, kThreads>>>(in, out, n);
}

int main() {
  int host[300], *in, *out;
  for (int& value : host) value = 1;
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  moving_sum(in, out, 300);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  printf("%d %d %d %d should be 9 17 17 9\n", host[0], host[255], host[256], host[299]);
}
