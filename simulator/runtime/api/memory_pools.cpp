#include <cstdint>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// Stream-ordered allocation, from the device's one pool.
namespace {

std::uint64_t release_threshold = 0;

cudaMemPool_t default_pool() { return reinterpret_cast<cudaMemPool_t>(&release_threshold); }

StreamPtr uncaptured_stream(Runtime& runtime, cudaStream_t handle) {
  StreamPtr stream = runtime.streams[handle];
  if (stream->capturing.capture) {
    throw unsupported({"unsupported-in-capture", {{"name", runtime.call.name()}}});
  }
  return stream;
}

void check_pool_attribute(cudaMemPool_t pool, cudaMemPoolAttr attribute) {
  require(pool == default_pool());
  if (attribute != cudaMemPoolAttrReleaseThreshold) {
    throw unsupported({"unsupported-pool-attribute"});
  }
}

}  // namespace

cudaError_t cudaMallocAsync(void** pointer, size_t size, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    uncaptured_stream(runtime, stream);
    // A pool reuses what queued work is about to free.
    if (size > runtime.buffers.free_bytes()) runtime.queue.run_all();
    required(pointer) = runtime.buffers.allocate(size, MemoryKind::device);
  });
}

cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t size, cudaMemPool_t pool,
                                    cudaStream_t stream) {
  const cudaError_t error = api([&](Runtime&) { require(pool == default_pool()); });
  return error != cudaSuccess ? error : cudaMallocAsync(pointer, size, stream);
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    if (pointer == nullptr) return;
    Allocation& buffer = runtime.buffers.to_free(pointer, false);
    auto release = [&runtime, &buffer, site = runtime.call.site()] {
      if (buffer.freed) {
        runtime.buffers.report_second_free(buffer, "cudaFreeAsync", site);
      } else {
        runtime.races.note({&buffer, 0}, buffer.size, true);
        runtime.buffers.release(buffer, site);
      }
    };
    runtime.streams.submit(uncaptured_stream(runtime, stream),
                           {cudaGraphNodeTypeMemFree, release, runtime.call.action()});
  });
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  return api([&](Runtime&) {
    require(device == 0, cudaErrorInvalidDevice);
    required(pool) = default_pool();
  });
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
  return cudaDeviceGetDefaultMemPool(pool, device);
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return api([&](Runtime&) {
    check_pool_attribute(pool, attribute);
    release_threshold = required(static_cast<std::uint64_t*>(value));
  });
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return api([&](Runtime&) {
    check_pool_attribute(pool, attribute);
    required(static_cast<std::uint64_t*>(value)) = release_threshold;
  });
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t /*bytes_to_keep*/) {
  return api([&](Runtime&) { require(pool == default_pool()); });
}
