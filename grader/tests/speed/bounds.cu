// A kernel for each thing that can bound one. The argument chooses a group of them.
#include <cstdio>
#include <string>

constexpr int kSize = 1 << 22, kThreads = 256;

__device__ int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void streaming(const float4* in, float4* out) {
  out[thread_index()] = in[thread_index()];
}

__global__ void strided(const float* in, float* out) {
  const float value = in[thread_index()];
  out[thread_index() % 1024 * 1024 + thread_index() / 1024] = value;  // The strided store.
}

__global__ void conflicts(float* out) {
  __shared__ float tile[32][32];
  tile[threadIdx.y][threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[blockIdx.x * 1024 + threadIdx.y * 32 + threadIdx.x] =
      tile[threadIdx.x][threadIdx.y];  // The column.
}

__global__ void one_counter(float* total) { atomicAdd(total, 1.0F); }

template <class T>
__global__ void squares(float* values) {
  T value = values[thread_index()];
  for (int i = 0; i < 1024; ++i) value = value * value + T(0.25);
  values[thread_index()] = value;
}

template <int kBatch>
__global__ void batches(float* values) {
#pragma unroll 1
  for (int first = threadIdx.x; first < 1 << 18; first += kBatch * blockDim.x) {
    float batch[kBatch];
    for (int k = 0; k < kBatch; ++k) batch[k] = values[first + k * blockDim.x];
    for (int k = 0; k < kBatch; ++k) values[first + k * blockDim.x] = batch[k] + 1;
  }
}

__global__ void nothing() {}

__global__ void __launch_bounds__(1024) spilling(float* values, int rounds) {
  float sums[96] = {};
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int j = 0; j < 96; ++j) sums[j] += values[round * 96 + j];
  }
#pragma unroll
  for (int j = 0; j < 96; ++j) values[1024 * (j + 1) + threadIdx.x] = sums[j];
}

__global__ void one_lane(float* values) {
  if (threadIdx.x % 32 != 0) return;
  float value = values[thread_index()];
  for (int i = 0; i < 2048; ++i) value = value * value + 0.25F;
  values[thread_index()] = value;
}

__global__ void eight_lines(int* bins) { atomicAdd(&bins[threadIdx.x], threadIdx.x); }

// Each lane has another index, so a warp's store touches 32 lines.
__global__ void local_table(float* values, int rounds) {
  float table[32];
  for (int i = 0; i < rounds; ++i) table[(i + threadIdx.x) % 32] = i;
  values[thread_index()] = table[blockIdx.x % 32];
}

// Each block waits for the one before it, which a sample from the middle of the grid lacks.
__global__ void relay(const float4* in, float4* out, int* turn) {
  out[thread_index()] = in[thread_index()];
  if (threadIdx.x != 0) return;
  while (atomicAdd(turn, 0) != blockIdx.x) {
  }
  atomicAdd(turn, 1);
}

__global__ void lone_sum(const float* values, int n, float* total) {
  float sum = 0;
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 32) sum += values[i];
  total[threadIdx.x] = sum;
}

float* zeros(size_t count) {
  float* values = nullptr;
  cudaMalloc(&values, count * sizeof(float));
  cudaMemset(values, 0, count * sizeof(float));
  return values;
}

int main(int, char** words) {
  float *x = zeros(4 * kSize), *y = zeros(4 * kSize);
  auto *wide_x = reinterpret_cast<float4*>(x), *wide_y = reinterpret_cast<float4*>(y);
  streaming<<<kSize / kThreads, kThreads>>>(wide_x, wide_y);
  if (words[1] == std::string("skipped")) {
    relay<<<kSize / kThreads, kThreads>>>(wide_x, wide_y, reinterpret_cast<int*>(zeros(1)));
    lone_sum<<<1, 32>>>(zeros(1 << 29), 1 << 29, y);
    return cudaDeviceSynchronize();
  }
  strided<<<4096, kThreads>>>(x, y);
  conflicts<<<2048, dim3(32, 32)>>>(y);
  one_counter<<<256, kThreads>>>(x);
  squares<float><<<1056, kThreads>>>(y);
  squares<double><<<1056, kThreads>>>(y);
  batches<1><<<1, kThreads>>>(y);
  batches<8><<<1, kThreads>>>(y);
  nothing<<<1, 1>>>();
  nothing<<<1 << 16, 64>>>();
  nothing<<<1 << 14, 128, 40 << 10>>>();
  spilling<<<1, 1024>>>(y, 8);
  one_lane<<<1056, kThreads>>>(y);
  eight_lines<<<4096, kThreads>>>(reinterpret_cast<int*>(y));
  local_table<<<1056, kThreads>>>(y, 32);
  float total = 0;
  cudaMemcpy(&total, x, sizeof total, cudaMemcpyDeviceToHost);
  printf("%g\n", total);
  cudaFree(x);
  cudaFree(y);
}
