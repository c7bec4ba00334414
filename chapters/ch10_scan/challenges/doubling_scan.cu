// A step of the chart: the challenge's starter.

// Before this launch, each stretch of `stride` sums is a scan of its own. It joins them in pairs.
__global__ void carry(int* sums, int n, int stride) {
  const int pair = blockIdx.x * blockDim.x + threadIdx.x;
  const int second = pair / stride * 2 * stride + stride, i = second + pair % stride;
  if (i < n) sums[i] += sums[second - 1];
}

// in and out are device arrays of n ints, from 1 to 2^28 of them, whose sums fit an int. scratch
// is n / 4 + 4096 bytes of device memory, which may hold anything. All three come straight from
// cudaMalloc, so they are aligned for any load.
void scan(const int* in, int* out, int n, void* scratch) {
  cudaMemcpy(out, in, n * sizeof(int), cudaMemcpyDeviceToDevice);
  for (int stride = 1; stride < n; stride *= 2) carry<<<n / 512 + 1, 256>>>(out, n, stride);
}
