// Kernels that never end, and long ones that do. For the simulator only: usage `endless NAME`.
#include <cstdio>
#include <map>
#include <string>

__global__ void forgotten_step(int* data, int n) {
  int sum = 0;
  // NOLINTNEXTLINE(bugprone-infinite-loop)
  for (int i = threadIdx.x; i < n;) sum += data[i];
  data[n + threadIdx.x] = sum;
}

__global__ void narrow_counter(int* data, int n) {
  // NOLINTNEXTLINE(bugprone-too-small-loop-variable)
  for (unsigned char i = 0; i < n; ++i) data[blockIdx.x * blockDim.x + threadIdx.x] += i;
}

__global__ void halving_to_zero(int* data, int n) {
  __shared__ int part[256];
  part[threadIdx.x] = data[threadIdx.x];
  for (int half = 128; half >= n / 1024; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
  }
}

__global__ void no_convergence(int* data, int n) {
  float x = threadIdx.x;
  while (x > -n) {
    for (int i = 0; i < 100; ++i) x = sinf(x) + powf(fabsf(x), 0.5F);
  }
  data[threadIdx.x] = x;
}

__global__ void one_late_block(int* data, int n) {
  while (blockIdx.x == gridDim.x - 7 && atomicAdd(data, 2) != n + 1) {
  }
}

__global__ void chatter(int* data, int n) {
  // NOLINTNEXTLINE(bugprone-infinite-loop)
  while (n > 0) printf("%d %f\n", data[threadIdx.x], 0.5);
}

__global__ void lock_never_freed(int* data, int /*n*/) {
  while (atomicCAS(data, 0, 1) != 0) {
  }
}

__global__ void long_count(int* data, int n) {
  if (blockIdx.x != 0 || threadIdx.x != 0) return;
  unsigned state = 1;
  for (int outer = 0; outer < 300; ++outer) {
    for (int i = 0; i < n * n; ++i) state = state * 1664525 + 1013904223;
  }
  data[0] = state;
}

__global__ void long_decay(int* data, int n) {
  if (blockIdx.x != 0 || threadIdx.x != 0) return;
  double left = n;
  while (left > 1) left *= 1 - 2e-8;
  data[0] = left;
}

int main(int argc, char** argv) {
  const std::map<std::string, void (*)(int*, int)> kernels = {
      {"forgotten_step", forgotten_step},
      {"narrow_counter", narrow_counter},
      {"halving_to_zero", halving_to_zero},
      {"no_convergence", no_convergence},
      {"one_late_block", one_late_block},
      {"chatter", chatter},
      {"lock_never_freed", lock_never_freed},
      {"long_count", long_count},
      {"long_decay", long_decay}};
  const auto kernel = kernels.find(argc > 1 ? argv[1] : "");
  if (kernel == kernels.end()) return 2;
  constexpr int kBlocks = 4096, kThreads = 256;
  int* data = nullptr;
  cudaMalloc(&data, sizeof(int) * kBlocks * kThreads);
  cudaMemset(data, 0, sizeof(int) * kBlocks * kThreads);
  kernel->second<<<kBlocks, kThreads>>>(data, 1000);
  return cudaFree(data);
}
