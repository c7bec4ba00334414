#include <cstdint>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

cudaError_t fill_bytes(const Rows& to, int value, const cudaExtent& extent, Form form,
                       cudaStream_t stream = nullptr, const char* name = __builtin_FUNCTION()) {
  const FillRequest request{to, extent, static_cast<std::uint8_t>(value)};
  return api([&](Runtime& runtime) { runtime.transfers.fill(request, form, stream); },
             AfterFault::fails, name);
}

}  // namespace

cudaError_t cudaMemset(void* to, int value, size_t size) {
  return fill_bytes({to}, value, one_row(size), Form::plain);
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t size, cudaStream_t stream) {
  return fill_bytes({to}, value, one_row(size), Form::async, stream);
}

cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return fill_bytes({to, pitch}, value, {width, height, 1}, Form::plain);
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t stream) {
  return fill_bytes({to, pitch}, value, {width, height, 1}, Form::async, stream);
}

cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
  return fill_bytes(rows_of(to), value, extent, Form::plain);
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent,
                              cudaStream_t stream) {
  return fill_bytes(rows_of(to), value, extent, Form::async, stream);
}
