#include "runtime/memory/requests.hpp"

#include "machine/names.hpp"

namespace warpbook::sim::cudart {

CopyRequest copy_request(const cudaMemcpy3DParms& parameters) {
  return {rows_of(parameters.dstPtr, parameters.dstPos),
          rows_of(parameters.srcPtr, parameters.srcPos), parameters.extent, parameters.kind};
}

Rows Symbols::rows_at(const void* symbol, std::size_t offset) {
  const Allocation* variable = modules.variable(symbol);
  if (variable == nullptr) {
    call.refuse(cudaErrorInvalidSymbol, FindingKind::bad_copy, {"copy-not-a-symbol"},
                {"copy-advice-pass-variable"});
  }
  if (offset > variable->size) {
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
                {"copy-past-symbol", {{"byte", offset}, {"buffer", name_buffer(*variable)}}},
                {"copy-advice-argument-order"});
  }
  return {static_cast<char*>(pointer_to(*variable)) + offset};
}

void Symbols::check_direction(cudaMemcpyKind kind, cudaMemcpyKind usual) {
  if (kind == usual || kind == cudaMemcpyDeviceToDevice || kind == cudaMemcpyDefault) return;
  call.refuse(cudaErrorInvalidMemcpyDirection, FindingKind::bad_copy, {"copy-symbol-direction"},
              {"copy-advice-no-direction"});
}

CopyRequest Symbols::copy_to(const void* symbol, const void* from, std::size_t size,
                             std::size_t offset, cudaMemcpyKind kind) {
  check_direction(kind, cudaMemcpyHostToDevice);
  return {rows_at(symbol, offset), {from}, one_row(size), kind};
}

CopyRequest Symbols::copy_from(void* to, const void* symbol, std::size_t size, std::size_t offset,
                               cudaMemcpyKind kind) {
  check_direction(kind, cudaMemcpyDeviceToHost);
  return {{to}, rows_at(symbol, offset), one_row(size), kind};
}

}  // namespace warpbook::sim::cudart
