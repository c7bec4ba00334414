__global__ void in_one_block(const int* in, int* out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] = 2 * in[i];
}

void twice(const int* in, int* out, int n) { in_one_block<<<1, 32>>>(in, out, n); }
