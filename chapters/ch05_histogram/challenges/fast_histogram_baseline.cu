#include <cub/device/device_histogram.cuh>

#include "fast_histogram.cu"
#include "timer/cub_call.cuh"

void histogram(const unsigned char* data, int n, unsigned* bins) {
  warpbook::timer::call_cub([&](void* storage, size_t& bytes) {
    return cub::DeviceHistogram::HistogramEven(storage, bytes, data, bins, 257, 0, 256, n);
  });
}
