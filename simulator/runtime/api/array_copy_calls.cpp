#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t to_x, size_t to_y, const void* from,
                                size_t from_pitch, size_t width, size_t height,
                                cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request =
        runtime.array_copies.copy_2d(CopyEnd::in_array(to, to_x, to_y),
                                     CopyEnd::in_memory(from, from_pitch), width, height, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}

cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t to_x, size_t to_y, const void* from,
                                     size_t from_pitch, size_t width, size_t height,
                                     cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    const CopyRequest request =
        runtime.array_copies.copy_2d(CopyEnd::in_array(to, to_x, to_y),
                                     CopyEnd::in_memory(from, from_pitch), width, height, kind);
    runtime.transfers.copy(request, Form::async, stream);
  });
}

cudaError_t cudaMemcpy2DFromArray(void* to, size_t to_pitch, cudaArray_const_t from, size_t from_x,
                                  size_t from_y, size_t width, size_t height, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request =
        runtime.array_copies.copy_2d(CopyEnd::in_memory(to, to_pitch),
                                     CopyEnd::in_array(from, from_x, from_y), width, height, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}

cudaError_t cudaMemcpy2DFromArrayAsync(void* to, size_t to_pitch, cudaArray_const_t from,
                                       size_t from_x, size_t from_y, size_t width, size_t height,
                                       cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    const CopyRequest request =
        runtime.array_copies.copy_2d(CopyEnd::in_memory(to, to_pitch),
                                     CopyEnd::in_array(from, from_x, from_y), width, height, kind);
    runtime.transfers.copy(request, Form::async, stream);
  });
}

cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t to_x, size_t to_y,
                                     cudaArray_const_t from, size_t from_x, size_t from_y,
                                     size_t width, size_t height, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request =
        runtime.array_copies.copy_2d(CopyEnd::in_array(to, to_x, to_y),
                                     CopyEnd::in_array(from, from_x, from_y), width, height, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}

cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t to_x, size_t to_y, const void* from,
                              size_t size, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request = runtime.array_copies.copy_run(CopyEnd::in_array(to, to_x, to_y),
                                                              CopyEnd::in_memory(from), size, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}

cudaError_t cudaMemcpyToArrayAsync(cudaArray_t to, size_t to_x, size_t to_y, const void* from,
                                   size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    const CopyRequest request = runtime.array_copies.copy_run(CopyEnd::in_array(to, to_x, to_y),
                                                              CopyEnd::in_memory(from), size, kind);
    runtime.transfers.copy(request, Form::async, stream);
  });
}

cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t from_x, size_t from_y,
                                size_t size, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request = runtime.array_copies.copy_run(
        CopyEnd::in_memory(to), CopyEnd::in_array(from, from_x, from_y), size, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}

cudaError_t cudaMemcpyFromArrayAsync(void* to, cudaArray_const_t from, size_t from_x, size_t from_y,
                                     size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    const CopyRequest request = runtime.array_copies.copy_run(
        CopyEnd::in_memory(to), CopyEnd::in_array(from, from_x, from_y), size, kind);
    runtime.transfers.copy(request, Form::async, stream);
  });
}

cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_const_t from,
                                   size_t from_x, size_t from_y, size_t size, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    const CopyRequest request = runtime.array_copies.copy_run(
        CopyEnd::in_array(to, to_x, to_y), CopyEnd::in_array(from, from_x, from_y), size, kind);
    runtime.transfers.copy(request, Form::plain);
  });
}
