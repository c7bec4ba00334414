// Mistakes with textures, surfaces and arrays. Each marked line says what must be reported there.
#include "scenarios.cuh"

// clang-format off
constexpr int kWidth = 8, kHeight = 4, kRow = kWidth * sizeof(float);
constexpr auto kToDevice = cudaMemcpyHostToDevice;
const cudaChannelFormatDesc kFloats = cudaCreateChannelDesc<float>();
float host[kHeight * kWidth];
__device__ float out[kWidth];

struct Array {
  cudaArray_t handle;
  cudaResourceDesc resource{};
  explicit Array(int rows_filled = kHeight, cudaChannelFormatDesc format = kFloats, unsigned flags = cudaArraySurfaceLoadStore) {
    cudaMallocArray(&handle, &format, kWidth, kHeight, flags);
    cudaMemcpy2DToArray(handle, 0, 0, host, kRow, kRow, rows_filled, kToDevice);
    resource.res.array.array = handle;
  }
  ~Array() { cudaFreeArray(handle); }
};

struct Linear {
  cudaResourceDesc resource{cudaResourceTypeLinear};
  explicit Linear(size_t claimed_bytes = 16) {
    resource.res.linear = {nullptr, kFloats, claimed_bytes};
    cudaMalloc(&resource.res.linear.devPtr, 16);
    cudaMemset(resource.res.linear.devPtr, 0, 16);
  }
  ~Linear() { cudaFree(resource.res.linear.devPtr); }
};

cudaTextureObject_t texture_of(const cudaResourceDesc& resource, cudaTextureFilterMode filter = cudaFilterModePoint) {
  cudaTextureDesc how{};
  how.filterMode = filter;
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &how, nullptr);  // filtered_integers: bad-texture texture-cannot-filter
  return texture;
}

cudaSurfaceObject_t surface_of(const cudaResourceDesc& resource) {
  cudaSurfaceObject_t surface = 0;
  cudaCreateSurfaceObject(&surface, &resource);  // surface_without_flag: bad-texture texture-surface-needs-flag
  return surface;
}

// A kernel of one line, and the scenario that launches it.
#define KERNEL(name, ...) \
  __global__ void name##_kernel(unsigned long long t, unsigned long long s = 0) { const int i = threadIdx.x; __VA_ARGS__; } \
  SCENARIO(name)
#define LAUNCH(name, ...) name##_kernel<<<1, kWidth>>>(__VA_ARGS__)

KERNEL(never_created, out[i] = tex2D<float>(t, i, 0)) {  // never_created: bad-texture texture-no-object kind=texture handle=0
  LAUNCH(never_created, 0);
}
KERNEL(texture_as_surface, surf2Dwrite(1.f, t, 4 * i, 0)) {  // texture_as_surface: bad-texture texture-no-object kind=surface
  LAUNCH(texture_as_surface, texture_of(Array().resource));
}
KERNEL(destroyed, out[i] = tex2D<float>(t, i, 0)) {  // destroyed: use-after-free texture-destroyed
  Array array;
  const auto texture = texture_of(array.resource);
  cudaDestroyTextureObject(texture);
  LAUNCH(destroyed, texture);
}
KERNEL(freed_array, out[i] = tex2D<float>(t, i, 0)) {  // freed_array: use-after-free memory-freed; name-cuda-array bytes=128
  const auto texture = texture_of(Array().resource);
  LAUNCH(freed_array, texture);
}
KERNEL(never_filled, out[i] = tex2D<float>(t, i, 0)) {  // never_filled: uninitialized unwritten-advice-array
  LAUNCH(never_filled, texture_of(Array(0).resource));
}
KERNEL(filter_reaches_unfilled_row, out[i] = tex2D<float>(t, i, 0.75f)) {  // filter_reaches_unfilled_row: uninitialized name-element element=8
  LAUNCH(filter_reaches_unfilled_row, texture_of(Array(1).resource, cudaFilterModeLinear));
}
KERNEL(floats_from_integers, out[i] = tex2D<float>(t, i, 0)) {  // floats_from_integers: bad-texture texture-gives-integers
  LAUNCH(floats_from_integers, texture_of(Array(kHeight, cudaCreateChannelDesc<int>()).resource));
}
KERNEL(tex1d_on_linear_memory, out[i] = tex1D<float>(t, i)) {  // tex1d_on_linear_memory: bad-texture texture-wrong-geometry
  LAUNCH(tex1d_on_linear_memory, texture_of(Linear().resource));
}
KERNEL(resource_past_buffer, out[i] = tex1Dfetch<float>(t, i)) {  // resource_past_buffer: out-of-bounds memory-out-of-bounds element=4
  LAUNCH(resource_past_buffer, texture_of(Linear(64).resource));
}
KERNEL(x_in_elements, surf2Dwrite(1.f, t, i, 0)) {  // x_in_elements: misaligned texture-surface-misaligned x=1 size=4
  LAUNCH(x_in_elements, surface_of(Array().resource));
}
KERNEL(below_surface, out[i] = surf2Dread<float>(t, 0, i)) {  // below_surface: out-of-bounds texture-outside-surface y=4 access=read
  LAUNCH(below_surface, surface_of(Array().resource));
}
KERNEL(blur_in_place, surf2Dwrite(tex2D<float>(t, i + 1, 0), s, 4 * i, 0)) {  // blur_in_place: race race-read-and-write
  Array array;
  LAUNCH(blur_in_place, texture_of(array.resource), surface_of(array.resource));
}
KERNEL(fetch_overtakes_copy, out[i] = tex2D<float>(t, i, 0)) {
  Array array;
  const auto texture = texture_of(array.resource);
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaMemcpy2DToArrayAsync(array.handle, 0, 0, host, kRow, kRow, kHeight, kToDevice, stream);
  LAUNCH(fetch_overtakes_copy, texture);  // fetch_overtakes_copy: race name-cuda-array
}

SCENARIO(filtered_integers) { texture_of(Array(kHeight, cudaCreateChannelDesc<int>()).resource, cudaFilterModeLinear); }
SCENARIO(surface_without_flag) { surface_of(Array(kHeight, kFloats, 0).resource); }
SCENARIO(three_channels) {
  cudaArray_t array;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float3>();
  cudaMallocArray(&array, &format, kWidth);  // three_channels: bad-texture texture-bad-format
}
SCENARIO(width_in_elements) {
  cudaMemcpy2DToArray(Array().handle, 0, 0, host, kRow, kWidth, kHeight, kToDevice);  // width_in_elements: bad-copy texture-copy-width-in-texels width=8 bytes=32
}
SCENARIO(copy_past_array) {
  cudaMemcpy2DToArray(Array().handle, 0, 1, host, kRow, kRow, kHeight, kToDevice);  // copy_past_array: bad-copy texture-copy-outside-array y=1 height=4
}
SCENARIO(extent_in_bytes) {
  Array array;
  const cudaMemcpy3DParms copy{nullptr, {}, {host, kRow, kWidth, kHeight}, array.handle, {}, {}, {kRow, kHeight, 1}, kToDevice};
  cudaMemcpy3D(&copy);  // extent_in_bytes: bad-copy texture-copy-outside-array; texture-advice-copy-3d
}
SCENARIO(copy_to_freed_array) {
  const cudaArray_t array = Array().handle;
  cudaMemcpy2DToArray(array, 0, 0, host, kRow, kRow, kHeight, kToDevice);  // copy_to_freed_array: use-after-free texture-freed-array
}
SCENARIO(freed_twice) {
  const cudaArray_t array = Array().handle;
  cudaFreeArray(array);  // freed_twice: use-after-free free-twice
}
SCENARIO(leaked) {
  cudaArray_t array;
  cudaMallocArray(&array, &kFloats, kWidth);  // leaked: leak free-never-freed bytes=32; free-advice-every-path call=cudaFreeArray
}

// The filter gives the unfilled second row no weight, and the launch comes before the destruction.
KERNEL(no_mistake, out[i] = tex2D<float>(t, i, 0.5f)) {
  Array array(1);
  const auto texture = texture_of(array.resource, cudaFilterModeLinear);
  LAUNCH(no_mistake, texture);
  cudaDestroyTextureObject(texture);
}
// clang-format on
