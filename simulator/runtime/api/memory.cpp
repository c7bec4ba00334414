#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

constexpr size_t kPitchAlignment = 512;

void allocate(Runtime& runtime, void** pointer, size_t size, MemoryKind kind,
              unsigned host_flags = 0) {
  runtime.captures.forbid_unless_relaxed();
  required(pointer) = nullptr;
  *pointer = runtime.buffers.allocate(size, kind, host_flags);
}

size_t allocate_rows(Runtime& runtime, void** pointer, size_t width, size_t height, size_t depth) {
  const size_t pitch = (width + kPitchAlignment - 1) / kPitchAlignment * kPitchAlignment;
  size_t size = 0;
  require(pitch >= width && !__builtin_mul_overflow(pitch, height, &size) &&
              !__builtin_mul_overflow(size, depth, &size),
          cudaErrorMemoryAllocation);
  allocate(runtime, pointer, size, MemoryKind::device);
  if (Allocation* rows = runtime.buffers.near(*pointer)) {
    rows->pitch = pitch;
    rows->row_bytes = width;
  }
  return pitch;
}

void free_buffer(Runtime& runtime, void* pointer, bool pinned) {
  if (pointer == nullptr) return;
  runtime.captures.forbid_unless_relaxed();
  if (pinned || !runtime.graph_memory.note_free(pointer)) runtime.buffers.to_free(pointer, pinned);
  runtime.streams.wait_for_device();
  // Asked again, since a queued cudaFreeAsync may have taken it.
  runtime.buffers.release(runtime.buffers.to_free(pointer, pinned), runtime.call.site());
}

const Allocation& pinned_buffer(Runtime& runtime, const void* pointer) {
  const Allocation& buffer = required(runtime.buffers.holding(pointer));
  require(buffer.kind == MemoryKind::pinned);
  return buffer;
}

const Allocation& variable_at(Runtime& runtime, const void* symbol) {
  const Allocation* variable = runtime.modules.variable(symbol);
  require(variable != nullptr, cudaErrorInvalidSymbol);
  return *variable;
}

}  // namespace

cudaError_t cudaMalloc(void** pointer, size_t size) {
  return api([&](Runtime& runtime) { allocate(runtime, pointer, size, MemoryKind::device); });
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return api([&](Runtime& runtime) {
    require(pitch != nullptr);
    *pitch = allocate_rows(runtime, pointer, width, height, 1);
  });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* memory, cudaExtent extent) {
  return api([&](Runtime& runtime) {
    required(memory) = {nullptr, 0, extent.width, extent.height};
    memory->pitch = allocate_rows(runtime, &memory->ptr, extent.width, extent.height, extent.depth);
  });
}

cudaError_t cudaMallocManaged(void** pointer, size_t size, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost);
    allocate(runtime, pointer, size, MemoryKind::managed);
  });
}

cudaError_t cudaFree(void* pointer) {
  return api([&](Runtime& runtime) { free_buffer(runtime, pointer, false); });
}

cudaError_t cudaMallocHost(void** pointer, size_t size) {
  return api([&](Runtime& runtime) { allocate(runtime, pointer, size, MemoryKind::pinned); });
}

cudaError_t cudaHostAlloc(void** pointer, size_t size, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags <= (cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined));
    allocate(runtime, pointer, size, MemoryKind::pinned, flags);
  });
}

cudaError_t cudaFreeHost(void* pointer) {
  return api([&](Runtime& runtime) { free_buffer(runtime, pointer, true); });
}

cudaError_t cudaHostRegister(void* memory, size_t size, unsigned flags) {
  return api([&](Runtime& runtime) { runtime.buffers.register_host(memory, size, flags); });
}

cudaError_t cudaHostUnregister(void* memory) {
  return api([&](Runtime& runtime) {
    Allocation& buffer = runtime.buffers.to_unregister(memory);
    runtime.streams.wait_for_device();
    runtime.buffers.release(buffer, runtime.call.site());
  });
}

cudaError_t cudaHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags == 0);
    pinned_buffer(runtime, host_pointer);
    required(device_pointer) = host_pointer;
  });
}

cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) {
  return api([&](Runtime& runtime) {
    required(flags) =
        runtime.buffers.host_flags(pinned_buffer(runtime, pointer)) | cudaHostAllocMapped;
  });
}

cudaError_t cudaMemGetInfo(size_t* free_bytes, size_t* total_bytes) {
  return api([&](Runtime& runtime) {
    if (free_bytes != nullptr) *free_bytes = runtime.buffers.free_bytes();
    if (total_bytes != nullptr) *total_bytes = runtime.gpu.properties().totalGlobalMem;
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  return api([&](Runtime& runtime) {
    required(attributes) = {};
    void* address = const_cast<void*>(pointer);
    const Allocation* buffer = runtime.buffers.holding(pointer);
    if (buffer == nullptr) {
      attributes->type = cudaMemoryTypeUnregistered;
      attributes->device = cudaInvalidDeviceId;
      attributes->hostPointer = address;
      return;
    }
    attributes->type = buffer->kind == MemoryKind::pinned    ? cudaMemoryTypeHost
                       : buffer->kind == MemoryKind::managed ? cudaMemoryTypeManaged
                                                             : cudaMemoryTypeDevice;
    attributes->devicePointer = address;
    if (is_host_accessible(*buffer)) attributes->hostPointer = address;
  });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return api(
      [&](Runtime& runtime) { required(pointer) = pointer_to(variable_at(runtime, symbol)); });
}

cudaError_t cudaGetSymbolSize(size_t* size, const void* symbol) {
  return api([&](Runtime& runtime) { required(size) = variable_at(runtime, symbol).size; });
}
