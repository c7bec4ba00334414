// A plucked string. Its kernels are so short that launching them is most of the work.
#include <cstdio>

// Each point is pulled towards its neighbours. The two ends are held still.
__global__ void pull(const int* height, int* speed, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i < n - 1) speed[i] += (height[i - 1] - 2 * height[i] + height[i + 1]) / 4;
}

__global__ void move(int* height, const int* speed, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i < n - 1) height[i] += speed[i];
}

// height and speed are device arrays of n ints, and must be ready on return. Every kernel must run
// from a graph that holds a whole step. Build it once, replay it, and wait only at the end.
void vibrate(int* height, int* speed, int n, int steps) {
  const int blocks = (n + 255) / 256;
  cudaStream_t stream;
  cudaStreamCreate(&stream);

  // TODO: Record a step once, and replay it.
  for (int step = 0; step < steps; ++step) {
    pull<<<blocks, 256, 0, stream>>>(height, speed, n);
    move<<<blocks, 256, 0, stream>>>(height, speed, n);
  }

  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
}

int main() {
  int host[10] = {0, 500, 1000, 500, 0}, *state;  // Five heights, then five speeds.
  cudaMalloc(&state, sizeof host);
  cudaMemcpy(state, host, sizeof host, cudaMemcpyHostToDevice);
  vibrate(state, state + 5, 5, 8);
  cudaMemcpy(host, state, sizeof host, cudaMemcpyDeviceToHost);
  printf("the middle has swung from 1000 to %d\n", host[2]);
  cudaFree(state);
}
