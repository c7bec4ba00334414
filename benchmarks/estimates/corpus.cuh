// What the programs of the corpus share. Each takes one argument:
//   a kernel's name   launches it once, for `warpbook profile`
//   --list            prints the names
//   --time            prints each name and its seconds on a GPU
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "stopwatch.cuh"

constexpr int kSize = 1 << 24;

struct Arrays {
  float *x, *y, *z;  // x and y are from 0 to 1.
  unsigned* keys;    // Below kSize.
};

struct Sample {
  const char* name;
  std::function<void(const Arrays&)> launch;
};

__device__ inline int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__host__ __device__ inline unsigned scrambled(unsigned bits) {
  bits = (bits ^ bits >> 16) * 0x45d9f3b;
  bits = (bits ^ bits >> 16) * 0x45d9f3b;
  return bits ^ bits >> 16;
}

template <class T>
T* as(void* array) {
  return static_cast<T*>(array);
}

template <class T>
T* on_device(const std::vector<T>& values) {
  T* copy = nullptr;
  require(cudaMalloc(&copy, values.size() * sizeof(T)));
  require(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

inline int offer(const std::vector<Sample>& samples, const std::string& wanted) {
  if (wanted == "--list") {
    for (const Sample& sample : samples) puts(sample.name);
    return 0;
  }
  std::vector<unsigned> keys(kSize);
  std::vector<float> values(kSize);
  for (int i = 0; i < kSize; ++i) {
    keys[i] = scrambled(i) % kSize;
    values[i] = float(keys[i]) / kSize;
  }
  const Arrays arrays{on_device(values), on_device(values), on_device(values), on_device(keys)};
  for (const Sample& sample : samples) {
    if (wanted == sample.name) sample.launch(arrays);
    if (wanted == "--time")
      printf("%s %g\n", sample.name, seconds_of([&] { sample.launch(arrays); }));
  }
  require(cudaDeviceSynchronize());
  for (void* array : std::initializer_list<void*>{arrays.x, arrays.y, arrays.z, arrays.keys})
    require(cudaFree(array));
  return 0;
}
