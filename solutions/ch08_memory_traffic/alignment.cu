// Turns up the volume of a stretch of a recording, four samples at a time. The stretch may start at
// any sample.
#include <cstdint>
#include <cstdio>

__global__ void multiply(float* samples, int n, float gain) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;

  // The head is the up to three samples before the first multiple of 16 bytes. A very short stretch
  // may end before it gets there.
  const int past_boundary = reinterpret_cast<uintptr_t>(samples) % 16 / sizeof(float);
  const int head = min((4 - past_boundary) % 4, n);
  if (i < head) samples[i] *= gain;

  // The body starts on that boundary, so all its groups are aligned.
  const int groups = (n - head) / 4;
  float4* body = reinterpret_cast<float4*>(samples + head);
  if (i < groups) {
    const float4 four = body[i];
    body[i] = make_float4(four.x * gain, four.y * gain, four.z * gain, four.w * gain);
  }

  // The tail is whatever follows the last whole group.
  const int tail = head + 4 * groups + i;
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
