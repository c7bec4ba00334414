// A step of the chart: the challenge's starter.

__global__ void move_element(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}

// in is a device array of `height` rows of `width` floats, and out gets `width` rows of `height`.
// Both come straight from cudaMalloc. Each size is from 1 to 16,384.
void transpose(const float* in, float* out, int width, int height) {
  const dim3 block(32, 8), grid((width + 31) / 32, (height + 7) / 8);
  move_element<<<grid, block>>>(in, out, width, height);
}
