// Changes a recording's sample rate, here from a CD's 44,100 samples a second to a film's 48,000.
#include <cstdio>
#include <vector>

// The sample of the old recording that is playing when sample i of the new one begins.
__device__ int source_of(int i, int old_length, int new_length) {
  // The bug: the quotient fits an int, but the product need not. Past 2^31 it overflowed, and the
  // index came out negative. One factor must be widened before the multiplication.
  return static_cast<long long>(i) * old_length / new_length;
}

__global__ void pick(const short* in, int old_length, short* out, int new_length) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < new_length) out[i] = in[source_of(i, old_length, new_length)];
}

// Sample i of out is the sample of in at exactly i / new_length of the way through, rounded down.
// Both are device arrays, of 1 to 10 million samples.
void resample(const short* in, int old_length, short* out, int new_length) {
  pick<<<(new_length + 255) / 256, 256>>>(in, old_length, out, new_length);
}

void convert(int seconds) {
  const int old_length = 44'100 * seconds, new_length = 48'000 * seconds;
  std::vector<short> saw(old_length);
  for (int i = 0; i < old_length; ++i) saw[i] = i % 100;
  short last = 0, *in, *out;
  cudaMalloc(&in, old_length * sizeof(short));
  cudaMalloc(&out, new_length * sizeof(short));
  cudaMemcpy(in, saw.data(), old_length * sizeof(short), cudaMemcpyHostToDevice);
  resample(in, old_length, out, new_length);
  const cudaError_t status =
      cudaMemcpy(&last, out + new_length - 1, sizeof last, cudaMemcpyDeviceToHost);
  printf("%d s: %s. The last sample is %d, and should be 99\n", seconds, cudaGetErrorString(status),
         last);
  cudaFree(in);
  cudaFree(out);
}

int main() {
  convert(1);
  convert(2);
}
