#pragma once

#include <map>
#include <vector>

#include "machine/textures/image.hpp"
#include "runtime/memory/buffers.hpp"

namespace warpbook::sim::cudart {

// An array as the program asked for it.
struct ArrayRequest {
  cudaChannelFormatDesc format;
  cudaExtent extent;  // In texels, with 0 for an axis that it lacks.
  unsigned flags;
};

struct Array {
  ArrayRequest request;
  Image image;         // Its rows have no gaps.
  Allocation* memory;  // The levels of a mipmap share theirs.
  bool is_level;
};

// CUDA arrays and mipmapped arrays. Their records outlive them, so that a later use can be named.
class Arrays {
 public:
  Arrays(Buffers& buffers, const cudaDeviceProp& gpu, Call& call)
      : buffers_(buffers), gpu_(gpu), call_(call) {}

  cudaArray_t allocate(const ArrayRequest& request);
  cudaMipmappedArray_t allocate_mipmap(const ArrayRequest& request, unsigned levels);

  // For all of these, a handle of no live array is a finding, and fails the call.
  const Array& operator[](cudaArray_const_t handle) const;
  [[nodiscard]] const std::vector<cudaArray_t>& levels(cudaMipmappedArray_const_t handle) const;
  [[nodiscard]] Allocation& to_free(cudaArray_const_t handle) const;
  [[nodiscard]] Allocation& to_free(cudaMipmappedArray_const_t handle) const;

 private:
  [[nodiscard]] Image checked_image(const ArrayRequest& request) const;
  std::vector<cudaArray_t> add(std::vector<Array> levels);
  [[nodiscard]] const Array& record(cudaArray_const_t handle) const;
  [[nodiscard]] Allocation& unfreed(const Array& array) const;
  [[noreturn]] void refuse_handle() const;

  Buffers& buffers_;
  const cudaDeviceProp& gpu_;
  Call& call_;
  std::map<cudaArray_const_t, Array> arrays_;
  std::map<cudaMipmappedArray_const_t, std::vector<cudaArray_t>> mipmaps_;
};

}  // namespace warpbook::sim::cudart
