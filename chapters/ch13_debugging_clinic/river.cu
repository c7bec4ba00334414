// A river's level was read on 100 days. How far did it rise in all? The lesson hunts the bug.
#include <cassert>
#include <cstdio>

constexpr int kDays = 100;

__global__ void daily_rise(const float* level, int days, float* rise) {
  const int day = blockIdx.x * blockDim.x + threadIdx.x;
  if (day >= days) return;
  const int next = day + 1;
  rise[day] = level[next] - level[day];
}

int main() {
  float readings[kDays], rises[kDays];
  for (int day = 0; day < kDays; ++day) readings[day] = 200 + 0.5f * day;

  float *level, *rise;
  cudaMalloc(&level, sizeof readings);
  cudaMalloc(&rise, sizeof rises);
  cudaMemcpy(level, readings, sizeof readings, cudaMemcpyHostToDevice);
  daily_rise<<<(kDays + 63) / 64, 64>>>(level, kDays, rise);
  const cudaError_t status = cudaMemcpy(rises, rise, sizeof rises, cudaMemcpyDeviceToHost);
  cudaFree(level);
  cudaFree(rise);
  if (status != cudaSuccess) {
    printf("CUDA error: %s\n", cudaGetErrorString(status));
    return 1;
  }

  float total = 0;
  for (const float step : rises) total += step;
  printf("The river rose by %g cm, and should have risen by 49.5\n", total);
}
