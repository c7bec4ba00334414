#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

cudaError_t cudaMemcpy(void* to, const void* from, size_t size, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy({{to}, {from}, one_row(size), kind}, Form::plain);
  });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t size, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy({{to}, {from}, one_row(size), kind}, Form::async, stream);
  });
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy({{to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind},
                           Form::plain);
  });
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind kind,
                              cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy({{to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind},
                           Form::async, stream);
  });
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* parameters) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.array_copies.copy_3d(required(parameters)), Form::plain);
  });
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* parameters, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.array_copies.copy_3d(required(parameters)), Form::async, stream);
  });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t size, size_t offset,
                               cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.symbols.copy_to(symbol, from, size, offset, kind), Form::plain);
  });
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t size,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.symbols.copy_to(symbol, from, size, offset, kind), Form::async,
                           stream);
  });
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t size, size_t offset,
                                 cudaMemcpyKind kind) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.symbols.copy_from(to, symbol, size, offset, kind), Form::plain);
  });
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t size, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.transfers.copy(runtime.symbols.copy_from(to, symbol, size, offset, kind), Form::async,
                           stream);
  });
}

cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device,
                                size_t size, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    require(to_device == 0 && from_device == 0, cudaErrorInvalidDevice);
    runtime.transfers.copy({{to}, {from}, one_row(size), cudaMemcpyDeviceToDevice}, Form::async,
                           stream);
  });
}

cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device,
                           size_t size) {
  return cudaMemcpyPeerAsync(to, to_device, from, from_device, size, nullptr);
}
