// A plucked string. One step of time is recorded as a graph, and then replayed.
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

  // Between these two calls nothing runs: the launches are only written down, with their arguments.
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  pull<<<blocks, 256, 0, stream>>>(height, speed, n);
  move<<<blocks, 256, 0, stream>>>(height, speed, n);
  cudaStreamEndCapture(stream, &graph);

  // This is the slow part, so it stays outside the loop.
  cudaGraphExec_t one_step;
  cudaGraphInstantiate(&one_step, graph);
  for (int step = 0; step < steps; ++step) cudaGraphLaunch(one_step, stream);

  cudaStreamSynchronize(stream);
  cudaGraphExecDestroy(one_step);
  cudaGraphDestroy(graph);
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
