// Makes a recording louder, with copies that never hold the host up.
#include <cstdio>

__global__ void amplify(float* wave, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) wave[i] *= 2;
}

// recording is a host array of n samples. The host must queue the copy to the device, the kernel
// and the copy back without waiting in between. Nothing may leak.
void make_louder(short* recording, int n) {
  const size_t bytes = n * sizeof(float);
  float* device_wave;
  cudaMalloc(&device_wave, bytes);
  // Pinned memory never moves, so the GPU can fetch and store it with no help from the host.
  float* wave;
  cudaMallocHost(&wave, bytes);
  for (int i = 0; i < n; ++i) wave[i] = recording[i];

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMemcpyAsync(device_wave, wave, bytes, cudaMemcpyHostToDevice, stream);
  amplify<<<(n + 255) / 256, 256, 0, stream>>>(device_wave, n);
  cudaMemcpyAsync(wave, device_wave, bytes, cudaMemcpyDeviceToHost, stream);
  // A player would decode its next track here.
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);

  for (int i = 0; i < n; ++i) recording[i] = static_cast<short>(wave[i]);
  cudaFreeHost(wave);
  cudaFree(device_wave);
}

int main() {
  short recording[] = {100, -200, 300};
  make_louder(recording, 3);
  printf("%d %d %d\n", recording[0], recording[1], recording[2]);
}
