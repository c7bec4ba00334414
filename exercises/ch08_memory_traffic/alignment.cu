// Turns up the volume of a stretch of a recording, four samples at a time. The stretch may start at
// any sample. Wherever it starts, the budget for 65,536 samples is 12,000 sectors loaded, and 800
// requests each for loads and stores. Single floats would take 2,048.
#include <cstdint>
#include <cstdio>

__global__ void multiply(float* samples, int n, float gain) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // TODO: Use a float4 only where its address allows one, and still reach every sample.
  const int groups = n / 4;
  float4* body = reinterpret_cast<float4*>(samples);
  if (i < groups) {
    const float4 four = body[i];
    body[i] = make_float4(four.x * gain, four.y * gain, four.z * gain, four.w * gain);
  }
  const int tail = 4 * groups + i;
  if (tail < n) samples[tail] *= gain;
}

// samples points at n floats, at least one, somewhere in a device array. Touch no others.
void amplify(float* samples, int n, float gain) {
  multiply<<<(n + 1023) / 1024, 256>>>(samples, n, gain);
}

int main() {
  float host[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, *recording;
  cudaMalloc(&recording, sizeof host);
  cudaMemcpy(recording, host, sizeof host, cudaMemcpyHostToDevice);
  amplify(recording + 1, 9, 2);
  cudaMemcpy(host, recording, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(recording);
  for (float sample : host) printf("%g\n", sample);
}
