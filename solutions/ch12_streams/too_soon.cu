// Reports how many samples are too loud, while the GPU goes on to clip them.
#include <cstdio>

__global__ void count_loud(const float* wave, int n, int* count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && fabsf(wave[i]) > 1) atomicAdd(count, 1);
}

__global__ void clip(float* wave, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) wave[i] = fminf(fmaxf(wave[i], -1), 1);
}

// wave and device_count are device memory, and host_count is pinned. Returns the count as soon as
// it has arrived. The host must queue both kernels before it waits, and must not wait for clip.
int count_and_clip(float* wave, int n, int* device_count, int* host_count) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaEvent_t arrived;
  cudaEventCreate(&arrived);
  cudaMemsetAsync(device_count, 0, sizeof(int), stream);
  count_loud<<<(n + 255) / 256, 256, 0, stream>>>(wave, n, device_count);
  cudaMemcpyAsync(host_count, device_count, sizeof(int), cudaMemcpyDeviceToHost, stream);
  cudaEventRecord(arrived, stream);
  clip<<<(n + 255) / 256, 256, 0, stream>>>(wave, n);
  // The event stands behind the copy and ahead of clip, so this waits for just what we need.
  cudaEventSynchronize(arrived);
  const int count = *host_count;
  cudaEventDestroy(arrived);
  cudaStreamDestroy(stream);  // This does not wait. What is queued still runs.
  return count;
}

int main() {
  const float samples[] = {0.5f, 1.5f, -3, 0};
  float* wave;
  int *device_count, *host_count;
  cudaMalloc(&wave, sizeof samples);
  cudaMalloc(&device_count, sizeof(int));
  cudaMallocHost(&host_count, sizeof(int));
  cudaMemcpy(wave, samples, sizeof samples, cudaMemcpyHostToDevice);
  printf("%d samples are too loud\n", count_and_clip(wave, 4, device_count, host_count));
  cudaFree(wave);
  cudaFree(device_count);
  cudaFreeHost(host_count);
}
