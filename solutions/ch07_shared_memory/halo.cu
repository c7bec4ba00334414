// A moving sum: out[i] is the total of in[i - kRadius] to in[i + kRadius]. Elements beyond either
// end of the array count as 0.
#include <cstdio>

constexpr int kRadius = 8;
constexpr int kThreads = 256;

__global__ void sum_windows(const int* in, int* out, int n) {
  __shared__ int tile[kThreads + 2 * kRadius];
  const int t = threadIdx.x, first = blockIdx.x * kThreads, i = first + t;

  // The tile is a copy of the array from kRadius before the block's first element. It has more
  // cells than the block has threads, so the first few threads go round twice.
  for (int cell = t; cell < kThreads + 2 * kRadius; cell += kThreads) {
    const int source = first - kRadius + cell;
    tile[cell] = source >= 0 && source < n ? in[source] : 0;
  }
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
