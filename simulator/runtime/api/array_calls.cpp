#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

template <class Handle>
void free_array(Runtime& runtime, Handle handle) {
  if (handle == nullptr) return;
  runtime.captures.forbid_unless_relaxed();
  Allocation& memory = runtime.arrays.to_free(handle);
  runtime.streams.wait_for_device();
  runtime.buffers.release(memory, runtime.call.site());
}

void allocate_array(Runtime& runtime, cudaArray_t* array, const cudaChannelFormatDesc* format,
                    cudaExtent extent, unsigned flags) {
  runtime.captures.forbid_unless_relaxed();
  const ArrayRequest request{required(format), extent, flags};
  required(array) = nullptr;
  *array = runtime.arrays.allocate(request);
}

}  // namespace

cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                            cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                            size_t height, unsigned flags) {
  return api([&](Runtime& runtime) {
    allocate_array(runtime, array, format, {width, height, 0}, flags);
  });
}

cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                              cudaExtent extent, unsigned flags) {
  return api([&](Runtime& runtime) { allocate_array(runtime, array, format, extent, flags); });
}

cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmap,
                                     const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned levels, unsigned flags) {
  return api([&](Runtime& runtime) {
    runtime.captures.forbid_unless_relaxed();
    required(mipmap) = nullptr;
    *mipmap = runtime.arrays.allocate_mipmap({required(format), extent, flags}, levels);
  });
}

cudaError_t cudaFreeArray(cudaArray_t array) {
  return api([&](Runtime& runtime) { free_array(runtime, array); });
}

cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap) {
  return api([&](Runtime& runtime) { free_array(runtime, mipmap); });
}

cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* array, cudaMipmappedArray_const_t mipmap,
                                       unsigned level) {
  return api([&](Runtime& runtime) {
    const std::vector<cudaArray_t>& levels = runtime.arrays.levels(mipmap);
    require(level < levels.size());
    required(array) = levels[level];
  });
}

cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags,
                             cudaArray_t array) {
  return api([&](Runtime& runtime) {
    const ArrayRequest& request = runtime.arrays[array].request;
    if (format != nullptr) *format = request.format;
    if (extent != nullptr) *extent = request.extent;
    if (flags != nullptr) *flags = request.flags;
  });
}

cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array) {
  return api([&](Runtime& runtime) { required(format) = runtime.arrays[array].request.format; });
}
