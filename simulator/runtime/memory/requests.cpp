#include "runtime/memory/requests.hpp"

#include "runtime/stop.hpp"

namespace warpbook::sim::cudart {

CopyRequest copy_request(const cudaMemcpy3DParms& parameters) {
  if (parameters.srcArray != nullptr || parameters.dstArray != nullptr) {
    throw unsupported("CUDA arrays");
  }
  return {rows_of(parameters.dstPtr, parameters.dstPos),
          rows_of(parameters.srcPtr, parameters.srcPos), parameters.extent, parameters.kind};
}

Rows Symbols::rows_at(const void* symbol, std::size_t offset) {
  const Allocation* variable = modules_.variable(symbol);
  if (variable == nullptr) {
    call_.refuse(
        cudaErrorInvalidSymbol, FindingKind::bad_copy,
        std::string(call_.name()) +
            " was given something that is not a __device__ or __constant__ variable.",
        "Pass the variable itself, with no & and no quotes. Memory from cudaMalloc is copied "
        "with cudaMemcpy.");
  }
  if (offset > variable->size) {
    call_.refuse(
        cudaErrorInvalidValue, FindingKind::bad_copy,
        std::string(call_.name()) + " starts at byte " + std::to_string(offset) + " of " +
            describe(*variable) + ".",
        "The arguments after the pointers are the size, the offset and then the direction.");
  }
  return {static_cast<char*>(pointer_to(*variable)) + offset};
}

void Symbols::check_direction(cudaMemcpyKind kind, cudaMemcpyKind usual) {
  if (kind == usual || kind == cudaMemcpyDeviceToDevice || kind == cudaMemcpyDefault) return;
  call_.refuse(cudaErrorInvalidMemcpyDirection, FindingKind::bad_copy,
               std::string(call_.name()) + " was given a direction that it cannot copy in.",
               "Leave the direction out: the call's name already says it.");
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
