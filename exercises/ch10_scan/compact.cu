// Copies the positive values to the front of `out`, in their original order, and counts them. The
// rest of `out` may hold anything.
// The budget is no atomics: they hand out places in whatever order the threads arrive.
#include <cstdio>

// A short, slow scan, to leave room for the task.
__global__ void carry(int* sums, int n, int stride) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && (i & stride)) sums[i] += sums[i / stride * stride - 1];
}

// Replaces a device array with its inclusive running sums.
void scan_in_place(int* sums, int n) {
  for (int stride = 1; stride < n; stride *= 2) carry<<<(n + 255) / 256, 256>>>(sums, n, stride);
}

// All pointers are device memory. in, out and scratch have n ints each, and n is at least 1.
void keep_positive(const int* in, int n, int* out, int* count, int* scratch) {
  // TODO: Use a scan to tell each positive value where it belongs, and put it there.
  cudaMemcpy(out, in, n * sizeof(int), cudaMemcpyDeviceToDevice);
  cudaMemset(count, 0, sizeof(int));
}

int main() {
  int host[] = {-4, 7, 0, 3, -1, 5}, *in, *out, *count, *scratch;
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMalloc(&count, sizeof(int));
  cudaMalloc(&scratch, sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  keep_positive(in, 6, out, count, scratch);
  cudaMemcpy(host, out, 3 * sizeof(int), cudaMemcpyDeviceToHost);
  printf("Kept %d %d %d, and should keep 7 3 5\n", host[0], host[1], host[2]);
  cudaFree(in);
  cudaFree(out);
  cudaFree(count);
  cudaFree(scratch);
}
