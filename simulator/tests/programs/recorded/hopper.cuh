#pragma once

#include <cstdint>
#include <cstdio>
#include <vector>

__device__ inline unsigned shared_address(const void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

__host__ __device__ inline uint32_t scrambled(uint32_t x) {
  x = (x ^ x >> 15) * 2654435761U;
  return (x ^ x >> 13) * 2246822519U >> 7;
}

// Of device memory. Any byte in another place changes it.
inline uint32_t checksum(const void* device, size_t size) {
  std::vector<unsigned char> bytes(size);
  const cudaError_t status = cudaMemcpy(bytes.data(), device, size, cudaMemcpyDeviceToHost);
  if (status != cudaSuccess) printf("%s\n", cudaGetErrorName(status));
  uint32_t sum = 0;
  for (const unsigned char byte : bytes) sum = sum * 16777619U + byte;
  return sum;
}
