#include <cub/device/device_reduce.cuh>

#include "fast_sum.cu"
#include "timer/cub_call.cuh"

void sum(const float* values, int n, float* total) {
  warpbook::timer::call_cub([&](void* storage, size_t& bytes) {
    return cub::DeviceReduce::Sum(storage, bytes, values, total, n);
  });
}
