// What the calls for arrays, textures and surfaces return, and which of them wait.
#include "show.cuh"
#include "textures.cuh"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// clang-format off
constexpr auto kIn = cudaMemcpyHostToDevice, kOut = cudaMemcpyDeviceToHost, kWithin = cudaMemcpyDeviceToDevice;
const cudaChannelFormatDesc kFloats{32, 0, 0, 0, kFloat}, kBytes{8, 0, 0, 0, kUnsigned};
float host[256], back[32], *device;
cudaArray_t plane, other, volume, bytes;

// Shows the call's result after some changes to its usual arguments.
#define VARY(call, ...) show(#call " " #__VA_ARGS__, call([](auto& a, auto& b) { __VA_ARGS__; }))

cudaError_t allocate(cudaChannelFormatDesc format, cudaExtent size, unsigned flags = 0) {
  cudaArray_t array;
  const cudaError_t error = cudaMalloc3DArray(&array, &format, size, flags);
  return error != cudaSuccess ? error : cudaFreeArray(array);
}

void allocations() {
  SHOW(allocate({32, 32, 32, 0, kFloat}, {4, 4, 0}));
  SHOW(allocate({8, 0, 0, 0, kFloat}, {4, 4, 0}));
  SHOW(allocate({8, 16, 0, 0, kSigned}, {4, 4, 0}));
  SHOW(allocate(cudaCreateChannelDesc<double>(), {4, 4, 0}));
  SHOW(allocate(kFloats, {0, 4, 0}));
  SHOW(allocate(kFloats, {4, 0, 4}));
  SHOW(allocate(kFloats, {4, 4, 0}, cudaArrayLayered));
  SHOW(allocate(kFloats, {4, 5, 6}, cudaArrayCubemap));
  SHOW(allocate(kFloats, {4, 4, 4}, cudaArrayTextureGather));
  SHOW(allocate(kFloats, {131072, 0, 0}));
  SHOW(allocate(kFloats, {131073, 0, 0}));
  SHOW(allocate(kFloats, {2, 2, 32768}));
  SHOW(allocate(kFloats, {2, 2, 2049}, cudaArrayLayered));
  SHOW(cudaFreeArray(nullptr));
  cudaChannelFormatDesc format;
  cudaExtent size;
  SHOW(cudaArrayGetInfo(&format, &size, nullptr, plane));
  printf("%d bits, %zu x %zu x %zu\n", format.x, size.width, size.height, size.depth);
  SHOW(cudaGetChannelDesc(&format, nullptr));
  SHOW(cudaGetChannelDesc(&format, bytes));
  VALUE(format.x);
  cudaDeviceProp gpu;
  cudaGetDeviceProperties(&gpu, 0);
  VALUE(gpu.maxTexture2D[1]);
  VALUE(gpu.maxSurface3D[2]);
}

void show_texels(cudaArray_t array) {
  cudaMemcpy2DFromArray(back, 32, array, 0, 0, 32, 4, kOut);
  for (const float texel : back) printf(" %g", texel);
  printf("\n");
}

template <class Change>
cudaError_t copy_3d(Change change) {
  cudaMemcpy3DParms copy{nullptr, {}, {host, 32, 8, 4}, volume, {}, {}, {8, 4, 3}, kIn};
  change(copy, copy.extent);
  return cudaMemcpy3D(&copy);
}

void copies() {
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 32, 32, 4, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 8, 32, 4, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 8, 32, 1, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 0, 32, 1, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 4, 0, host, 32, 32, 4, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 0, 1, host, 32, 32, 4, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 99, 99, host, 32, 32, 0, kIn));
  SHOW(cudaMemcpy2DToArray(nullptr, 0, 0, host, 32, 32, 4, kIn));
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 32, 32, 4, kOut));
  SHOW(cudaMemcpy2DToArray(plane, 0, 0, host, 32, 32, 4, kWithin));
  SHOW(cudaMemcpy2DFromArray(back, 32, plane, 0, 0, 32, 4, kIn));
  SHOW(cudaMemcpy2DArrayToArray(other, 0, 0, plane, 0, 0, 32, 4, kIn));
  SHOW(cudaMemcpy2DArrayToArray(other, 0, 0, plane, 0, 0, 32, 4));
  SHOW(cudaMemcpy2DToArrayAsync(other, 8, 1, host + 100, 40, 12, 2, kIn));
  show_texels(other);
  SHOW(cudaMemcpyToArray(plane, 0, 0, host, 132, kIn));
  SHOW(cudaMemcpyToArray(plane, 40, 0, host, 8, kIn));
  SHOW(cudaMemcpyToArray(plane, 8, 1, host + 200, 72, kIn));
  SHOW(cudaMemcpyArrayToArray(other, 4, 0, plane, 12, 1, 64));
  show_texels(other);
  SHOW(cudaMemcpyFromArray(back, plane, 4, 3, 32, kOut));
  SHOW(cudaMemcpyFromArray(back, plane, 28, 0, 16, kOut));
  VALUE(back[3]);

  VARY(copy_3d, );
  VARY(copy_3d, b.width = 32);
  VARY(copy_3d, b.depth = 4);
  VARY(copy_3d, b.depth = 0);
  VARY(copy_3d, a.srcPtr.pitch = 8);
  VARY(copy_3d, a.srcPtr.ysize = 3);
  VARY(copy_3d, a.srcPtr.ysize = 0; b.depth = 1);
  VARY(copy_3d, a.dstPos.x = 1);
  VARY(copy_3d, a.srcPos.x = 4);
  VARY(copy_3d, a.srcPos.y = 1);
  VARY(copy_3d, a.dstPtr.ptr = device);
  VARY(copy_3d, a.kind = kOut);
  VARY(copy_3d, a.srcPtr = {}; a.srcArray = bytes; b.depth = 1; a.kind = kWithin);
  VARY(copy_3d, a.srcPtr = {}; a.srcArray = volume; a.srcPos = {1, 1, 2}; a.dstArray = other;
       a.dstPos = {5, 2, 0}; b = {3, 2, 1}; a.kind = kWithin);
  show_texels(other);
}

template <class Change>
cudaError_t texture(Change change) {
  cudaResourceDesc resource{};
  resource.res.array.array = plane;
  cudaTextureDesc sampler{};
  change(resource, sampler);
  cudaTextureObject_t object;
  const cudaError_t error = cudaCreateTextureObject(&object, &resource, &sampler, nullptr);
  return error != cudaSuccess ? error : cudaDestroyTextureObject(object);
}

void objects() {
  VARY(texture, );
  VARY(texture, a.res.array.array = nullptr);
  VARY(texture, b.readMode = cudaReadModeNormalizedFloat);
  VARY(texture, a.res.array.array = bytes; b.filterMode = cudaFilterModeLinear);
  VARY(texture, a.resType = cudaResourceTypeLinear; a.res.linear = {device, kFloats, 64});
  VARY(texture, a.resType = cudaResourceTypeLinear; a.res.linear = {device + 64, kFloats, 64});
  VARY(texture, a.resType = cudaResourceTypeLinear; a.res.linear = {nullptr, kFloats, 64});
  VARY(texture, a.resType = cudaResourceTypeLinear; a.res.linear = {device, {}, 64});
  VARY(texture, a.resType = cudaResourceTypePitch2D; a.res.pitch2D = {device, kFloats, 8, 4, 32});
  VARY(texture, a.resType = cudaResourceTypePitch2D; a.res.pitch2D = {device, kFloats, 8, 4, 48});

  cudaResourceDesc resource{};
  resource.res.array.array = other;
  cudaTextureDesc sampler = sampler_of(cudaAddressModeMirror, true, true);
  cudaTextureObject_t object;
  cudaSurfaceObject_t surface;
  SHOW(cudaCreateTextureObject(&object, &resource, &sampler, nullptr));
  SHOW(cudaCreateSurfaceObject(&surface, &resource));
  sampler = {};
  SHOW(cudaGetTextureObjectTextureDesc(&sampler, object));
  VALUE(sampler.addressMode[1]);
  resource = {};
  SHOW(cudaGetSurfaceObjectResourceDesc(&resource, surface));
  VALUE(resource.res.array.array == other);
  SHOW(cudaDestroySurfaceObject(surface));
  SHOW(cudaDestroyTextureObject(object));
  SHOW(cudaGetTextureObjectResourceDesc(&resource, object));
  SHOW(cudaDestroyTextureObject(0));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {device, kFloats, 64};
  SHOW(cudaCreateSurfaceObject(&surface, &resource));
}

__global__ void linger() {
  for (int i = 0; i < 200; ++i) __nanosleep(1000000);
}

#define WAITS(...) \
  linger<<<1, 1>>>(); \
  __VA_ARGS__; \
  printf("%s %s\n", #__VA_ARGS__, cudaStreamQuery(0) == cudaSuccess ? "waits" : "does not wait"); \
  cudaDeviceSynchronize()

void waiting() {
  cudaResourceDesc resource{};
  resource.res.array.array = other;
  const cudaTextureDesc sampler{};
  cudaTextureObject_t object;
  cudaSurfaceObject_t surface;
  WAITS(cudaCreateTextureObject(&object, &resource, &sampler, nullptr));
  WAITS(cudaDestroyTextureObject(object));
  WAITS(cudaCreateSurfaceObject(&surface, &resource));
  WAITS(cudaDestroySurfaceObject(surface));
  WAITS(cudaMemcpy2DFromArray(back, 32, plane, 0, 0, 32, 4, kOut));
  WAITS(cudaMemcpy2DFromArray(device, 32, plane, 0, 0, 32, 4, kWithin));
  WAITS(cudaMemcpy2DArrayToArray(other, 0, 0, plane, 0, 0, 32, 4));
  WAITS(cudaFreeArray(other));
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  for (int i = 0; i < 256; ++i) host[i] = i;
  cudaMalloc(&device, 4096);
  cudaMallocArray(&plane, &kFloats, 8, 4);
  cudaMallocArray(&other, &kFloats, 8, 4, cudaArraySurfaceLoadStore);
  cudaMallocArray(&bytes, &kBytes, 32, 4);
  cudaMalloc3DArray(&volume, &kFloats, {8, 4, 3});
  allocations();
  copies();
  objects();
  waiting();
}
// clang-format on
