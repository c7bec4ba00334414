#pragma once

#include <cstdint>

#include "runtime/kernels/modules.hpp"
#include "runtime/memory/region.hpp"

namespace warpbook::sim::cudart {

// Copies and memsets of every form, in one form.
struct CopyRequest {
  Rows to, from;
  cudaExtent extent;  // Its width is in bytes.
  cudaMemcpyKind kind;
};

struct FillRequest {
  Rows to;
  cudaExtent extent;
  std::uint32_t value;
  std::size_t value_bytes = 1;
};

// For parameters that name no CUDA array.
CopyRequest copy_request(const cudaMemcpy3DParms& parameters);

// A symbol is a __device__, __constant__ or __managed__ variable.
struct Symbols {
  CopyRequest copy_to(const void* symbol, const void* from, std::size_t size, std::size_t offset,
                      cudaMemcpyKind kind);
  CopyRequest copy_from(void* to, const void* symbol, std::size_t size, std::size_t offset,
                        cudaMemcpyKind kind);

  Modules& modules;
  Call& call;

 private:
  Rows rows_at(const void* symbol, std::size_t offset);
  void check_direction(cudaMemcpyKind kind, cudaMemcpyKind usual);
};

}  // namespace warpbook::sim::cudart
