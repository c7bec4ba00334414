#include "runtime/api/entry.hpp"
#include "runtime/failure.hpp"
#include "runtime/textures/formats.hpp"
#include "runtime/textures/limits.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

void destroy_object(Runtime& runtime, std::uint64_t handle) {
  runtime.captures.forbid_unless_relaxed();
  runtime.textures.destroy(handle);
}

}  // namespace

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* sampler,
                                    const cudaResourceViewDesc* view) {
  return api([&](Runtime& runtime) {
    runtime.captures.forbid_unless_relaxed();
    require(texture != nullptr);
    if (view != nullptr) throw unsupported({"unsupported-resource-views"});
    *texture = runtime.textures.create_texture(required(resource), required(sampler));
  });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface,
                                    const cudaResourceDesc* resource) {
  return api([&](Runtime& runtime) {
    runtime.captures.forbid_unless_relaxed();
    require(surface != nullptr);
    *surface = runtime.textures.create_surface(required(resource));
  });
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) {
  return api([&](Runtime& runtime) { destroy_object(runtime, texture); });
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) {
  return api([&](Runtime& runtime) { destroy_object(runtime, surface); });
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaTextureObject_t texture) {
  return api([&](Runtime& runtime) {
    required(resource) = runtime.textures.descriptors(texture).resource;
  });
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* sampler, cudaTextureObject_t texture) {
  return api(
      [&](Runtime& runtime) { required(sampler) = runtime.textures.descriptors(texture).sampler; });
}

// No texture has a view here.
cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc* view,
                                                 cudaTextureObject_t texture) {
  return api([&](Runtime& runtime) {
    require(runtime.textures.exists(texture));
    required(view) = {};
  });
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaSurfaceObject_t surface) {
  return api([&](Runtime& runtime) {
    required(resource) = runtime.textures.descriptors(surface).resource;
  });
}

cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t* texels,
                                                 const cudaChannelFormatDesc* format, int device) {
  return api([&](Runtime& runtime) {
    require(device == 0, cudaErrorInvalidDevice);
    texel_format(required(format), runtime.call);
    required(texels) = kMaxLinearTexels;
  });
}
