#pragma once

#include <cstdint>
#include <map>

#include "machine/textures/texture_objects.hpp"
#include "runtime/textures/arrays.hpp"

namespace warpbook::sim::cudart {

// Creates and destroys texture objects and surface objects. Descriptors that make no sense are a
// finding, and fail the call.
class Textures {
 public:
  struct Descriptors {
    cudaResourceDesc resource;
    cudaTextureDesc sampler;
  };

  Textures(TextureObjects& objects, const Arrays& arrays, const cudaDeviceProp& gpu, Call& call)
      : objects_(objects), arrays_(arrays), gpu_(gpu), call_(call) {}

  cudaTextureObject_t create_texture(const cudaResourceDesc& resource,
                                     const cudaTextureDesc& sampler);
  cudaSurfaceObject_t create_surface(const cudaResourceDesc& resource);
  // As in CUDA, a handle that stands for nothing is no error.
  void destroy(std::uint64_t handle);
  void destroy_all();

  [[nodiscard]] bool exists(std::uint64_t handle) const { return live_.contains(handle); }
  [[nodiscard]] const Descriptors& descriptors(std::uint64_t handle) const;

 private:
  [[nodiscard]] std::vector<Image> levels_of(const cudaResourceDesc& resource) const;
  [[nodiscard]] Image linear_image(const cudaResourceDesc& resource) const;
  [[nodiscard]] Image pitched_image(const cudaResourceDesc& resource) const;
  [[nodiscard]] std::uint64_t checked_start(const void* pointer) const;
  [[nodiscard]] Sampler sampler_for(const cudaTextureDesc& descriptor,
                                    const TexelFormat& format) const;
  std::uint64_t add(TextureObject object, const Descriptors& descriptors);

  TextureObjects& objects_;
  const Arrays& arrays_;
  const cudaDeviceProp& gpu_;
  Call& call_;
  std::map<std::uint64_t, Descriptors> live_;
};

}  // namespace warpbook::sim::cudart
