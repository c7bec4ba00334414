#include <cub/device/device_scan.cuh>

#include "fast_scan.cu"
#include "timer/cub_call.cuh"

void scan(const int* in, int* out, int n, void* /*scratch*/) {
  warpbook::timer::call_cub([&](void* storage, size_t& bytes) {
    return cub::DeviceScan::InclusiveSum(storage, bytes, in, out, n);
  });
}
