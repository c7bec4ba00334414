// Makes arrays and textures, and fetches from them at any coordinates.
#pragma once

#include <cstdio>
#include <cstring>
#include <initializer_list>

constexpr auto kSigned = cudaChannelFormatKindSigned, kUnsigned = cudaChannelFormatKindUnsigned,
               kFloat = cudaChannelFormatKindFloat;
constexpr cudaTextureAddressMode kAddressModes[] = {cudaAddressModeWrap, cudaAddressModeClamp,
                                                    cudaAddressModeMirror, cudaAddressModeBorder};

inline unsigned random_bits() {
  static unsigned long long state = 1;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state >> 32;
}

inline float random_between(double low, double high) {
  return low + (high - low) * (random_bits() / 4294967296.0);
}

inline unsigned digest(const void* bytes, size_t size) {
  unsigned hash = 2166136261;
  for (size_t i = 0; i < size; ++i) hash = (hash ^ ((const unsigned char*)bytes)[i]) * 16777619;
  return hash;
}

inline cudaChannelFormatDesc format_of(cudaChannelFormatKind kind, int bits, int channels = 1) {
  const int second = channels > 1 ? bits : 0, rest = channels > 2 ? bits : 0;
  return cudaCreateChannelDesc(bits, second, rest, rest, kind);
}

inline void fill(cudaArray_t array, void* texels) {
  cudaChannelFormatDesc format;
  cudaExtent size;
  cudaArrayGetInfo(&format, &size, nullptr, array);
  cudaMemcpy3DParms copy{};
  copy.extent = {size.width, size.height ? size.height : 1, size.depth ? size.depth : 1};
  const size_t pitch = size.width * (format.x + format.y + format.z + format.w) / 8;
  copy.srcPtr = {texels, pitch, size.width, copy.extent.height};
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
}

inline cudaResourceDesc array_of(void* texels, cudaChannelFormatDesc format, cudaExtent size,
                                 unsigned flags = 0) {
  cudaResourceDesc resource{};
  cudaMalloc3DArray(&resource.res.array.array, &format, size, flags);
  fill(resource.res.array.array, texels);
  return resource;
}

inline cudaTextureDesc sampler_of(cudaTextureAddressMode mode, bool linear, bool normalized) {
  cudaTextureDesc sampler{};
  sampler.addressMode[0] = sampler.addressMode[1] = sampler.addressMode[2] = mode;
  sampler.filterMode = linear ? cudaFilterModeLinear : cudaFilterModePoint;
  sampler.normalizedCoords = normalized;
  return sampler;
}

constexpr int kPoints = 64;

// Coordinates on the way in, and what was fetched there on the way out.
struct Points {
  float4 at[kPoints];
};

template <class Fetch>
__global__ void fetch_each(cudaTextureObject_t texture, float4* points, Fetch fetch) {
  points[threadIdx.x] = fetch(texture, points[threadIdx.x]);
}

template <class Fetch>
Points fetched(const cudaResourceDesc& resource, const cudaTextureDesc& sampler, Points points,
               Fetch fetch) {
  cudaTextureObject_t texture;
  if (cudaCreateTextureObject(&texture, &resource, &sampler, nullptr) != cudaSuccess) return {};
  float4* on_device;
  cudaMalloc(&on_device, sizeof points);
  cudaMemcpy(on_device, &points, sizeof points, cudaMemcpyHostToDevice);
  fetch_each<<<1, kPoints>>>(texture, on_device, fetch);
  cudaMemcpy(&points, on_device, sizeof points, cudaMemcpyDeviceToHost);
  cudaFree(on_device);
  cudaDestroyTextureObject(texture);
  return points;
}

#define FETCH(name, ...)                                                                          \
  struct name {                                                                                   \
    __device__ float4 operator()(cudaTextureObject_t t, float4 p) const { return (__VA_ARGS__); } \
  }
