#include <cub/device/device_radix_sort.cuh>

#include "fast_sort.cu"
#include "timer/cub_call.cuh"

void sort_keys(const unsigned* keys, unsigned* sorted, int n, unsigned* /*scratch*/) {
  warpbook::timer::call_cub([&](void* storage, size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(storage, bytes, keys, sorted, n);
  });
}
