// Amplifies a long recording a chunk at a time. The GPU copies or computes, but never both.
#include <algorithm>
#include <cstdio>

__global__ void amplify(float* wave, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) wave[i] *= 2;
}

// in and out are pinned host arrays of n floats, and out must be ready on return. No copy may move
// more than `chunk` floats. Copies in both directions must be free to overlap the kernels of other
// chunks, from start to end, and the host must not let the GPU run out of work between chunks.
void amplify_all(const float* in, float* out, int n, int chunk) {
  float* wave;
  cudaMalloc(&wave, n * sizeof(float));
  // TODO: Turn this loop into a pipeline.
  for (int start = 0; start < n; start += chunk) {
    const int size = std::min(chunk, n - start);
    const size_t bytes = size * sizeof(float);
    cudaMemcpy(wave + start, in + start, bytes, cudaMemcpyHostToDevice);
    amplify<<<(size + 255) / 256, 256>>>(wave + start, size);
    cudaMemcpy(out + start, wave + start, bytes, cudaMemcpyDeviceToHost);
  }
  cudaFree(wave);
}

int main() {
  const int n = 1000;
  float *in, *out;
  cudaMallocHost(&in, n * sizeof(float));
  cudaMallocHost(&out, n * sizeof(float));
  for (int i = 0; i < n; ++i) in[i] = i;
  amplify_all(in, out, n, 256);
  printf("%g became %g\n", in[n - 1], out[n - 1]);
  cudaFreeHost(in);
  cudaFreeHost(out);
}
