#include <cstdint>

#include "runtime/api/entry.hpp"

using warpbook::Severity;
using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// A value such as 0x3f3f3f3f is no byte either, but each int does get it.
void warn_unless_byte(Call& call, int value, const cudaExtent& extent) {
  const auto byte = static_cast<std::uint8_t>(value);
  if ((value >= INT8_MIN && value <= UINT8_MAX) || byte * 0x0101'0101U == unsigned(value)) return;
  call.report_misuse(FindingKind::bad_copy,
                     {"copy-memset-value", {{"value", value}, {"byte", unsigned{byte}}}},
                     {is_empty(extent) ? "copy-advice-memset-order" : "copy-advice-fill-kernel"},
                     Severity::warning);
}

cudaError_t fill_bytes(const Rows& to, int value, const cudaExtent& extent, Form form,
                       cudaStream_t stream = nullptr, const char* name = __builtin_FUNCTION()) {
  const FillRequest request{to, extent, static_cast<std::uint8_t>(value)};
  return api(
      [&](Runtime& runtime) {
        warn_unless_byte(runtime.call, value, extent);
        runtime.transfers.fill(request, form, stream);
      },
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
