// Prepares two tracks side by side, then mixes them.
#include <cstdio>

__global__ void amplify(float* wave, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) wave[i] *= 2;
}

__global__ void soften(float* wave, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) wave[i] /= 4;
}

__global__ void mix(const float* voice, const float* music, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = voice[i] + music[i];
}

// All three pointers are to device memory. amplify and soften must stay free to overlap. Join their
// streams with an event: the host may wait only once mix is queued, and returns when out is ready.
void voice_over(float* voice, float* music, float* out, int n) {
  const int blocks = (n + 255) / 256;
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaEvent_t softened;
  cudaEventCreateWithFlags(&softened, cudaEventDisableTiming);

  amplify<<<blocks, 256, 0, first>>>(voice, n);
  soften<<<blocks, 256, 0, second>>>(music, n);
  // mix follows amplify in its stream anyway. The event puts it behind soften too. The wait holds
  // back only what is queued after it, so amplify is not delayed, and neither is the host.
  cudaEventRecord(softened, second);
  cudaStreamWaitEvent(first, softened);
  mix<<<blocks, 256, 0, first>>>(voice, music, out, n);

  cudaStreamSynchronize(first);
  cudaEventDestroy(softened);
  cudaStreamDestroy(first);
  cudaStreamDestroy(second);
}

int main() {
  float host[] = {1, 8, 0}, *tracks;  // One sample each of voice, music and out.
  cudaMalloc(&tracks, sizeof host);
  cudaMemcpy(tracks, host, sizeof host, cudaMemcpyHostToDevice);
  voice_over(tracks, tracks + 1, tracks + 2, 1);
  cudaMemcpy(host, tracks, sizeof host, cudaMemcpyDeviceToHost);
  printf("%g + %g = %g\n", host[0], host[1], host[2]);
  cudaFree(tracks);
}
