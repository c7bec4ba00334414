#pragma once

#include "runtime/memory/requests.hpp"
#include "runtime/textures/arrays.hpp"

namespace warpbook::sim::cudart {

// One side of a copy: a place in a CUDA array, or ordinary memory.
struct CopyEnd {
  static CopyEnd in_array(cudaArray_const_t array, std::size_t x_bytes, std::size_t y) {
    return {true, array, {x_bytes, y, 0}, {}};
  }
  static CopyEnd in_memory(const void* start, std::size_t pitch = 0) {
    return {false, nullptr, {}, {start, pitch}};
  }

  bool is_array;
  cudaArray_const_t array;
  cudaPos position;  // Its x is in bytes.
  Rows rows;
};

// Turns copies that name CUDA arrays into copies of rows. One that does not fit its array is a
// finding, and fails the call.
struct ArrayCopies {
  CopyRequest copy_2d(const CopyEnd& to, const CopyEnd& from, std::size_t width_bytes,
                      std::size_t height, cudaMemcpyKind kind);
  // The bytes run on from one row of an array into the next.
  CopyRequest copy_run(const CopyEnd& to, const CopyEnd& from, std::size_t bytes,
                       cudaMemcpyKind kind);
  // Also for parameters that name no array.
  CopyRequest copy_3d(const cudaMemcpy3DParms& parameters);

  const Arrays& arrays;
  Call& call;

 private:
  Rows box_in(const char* side, const CopyEnd& end, const cudaExtent& extent,
              const Message& advice);
  Rows run_in(const char* side, const CopyEnd& end, std::size_t bytes);
  Rows pitched_rows(const cudaPitchedPtr& memory, const cudaPos& at, const cudaExtent& extent);
  void check_direction(bool to_array, bool from_array, cudaMemcpyKind kind, cudaError_t error);
  void check_pitch(std::size_t pitch, std::size_t bytes, cudaError_t error);
  void question_width(const CopyEnd& end, const cudaExtent& extent);
};

}  // namespace warpbook::sim::cudart
