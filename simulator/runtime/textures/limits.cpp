#include "runtime/textures/limits.hpp"

#include <cstddef>
#include <cstring>

namespace warpbook::sim::cudart {
namespace {

struct TextureLimit {
  cudaDeviceAttr attribute;
  std::size_t property_offset;
  int value;
};

#define LIMIT(attribute, property, value) \
  { cudaDevAttrMax##attribute, offsetof(cudaDeviceProp, property), value }
constexpr TextureLimit kTextureLimits[] = {
    LIMIT(Surface1DWidth, maxSurface1D, 32768),
    LIMIT(Surface1DLayeredWidth, maxSurface1DLayered[0], 32768),
    LIMIT(Surface1DLayeredLayers, maxSurface1DLayered[1], 2048),
    LIMIT(Surface2DLayeredWidth, maxSurface2DLayered[0], 32768),
    LIMIT(Surface2DLayeredHeight, maxSurface2DLayered[1], 32768),
    LIMIT(Surface2DLayeredLayers, maxSurface2DLayered[2], 2048),
    LIMIT(Surface2DWidth, maxSurface2D[0], 131072),
    LIMIT(Surface2DHeight, maxSurface2D[1], 65536),
    LIMIT(Surface3DWidth, maxSurface3D[0], 16384),
    LIMIT(Surface3DHeight, maxSurface3D[1], 16384),
    LIMIT(Surface3DDepth, maxSurface3D[2], 16384),
    LIMIT(SurfaceCubemapWidth, maxSurfaceCubemap, 32768),
    LIMIT(SurfaceCubemapLayeredWidth, maxSurfaceCubemapLayered[0], 32768),
    LIMIT(SurfaceCubemapLayeredLayers, maxSurfaceCubemapLayered[1], 2046),
    LIMIT(Texture1DWidth, maxTexture1D, 131072),
    LIMIT(Texture1DLayeredWidth, maxTexture1DLayered[0], 32768),
    LIMIT(Texture1DLayeredLayers, maxTexture1DLayered[1], 2048),
    LIMIT(Texture1DMipmappedWidth, maxTexture1DMipmap, 32768),
    LIMIT(Texture2DGatherWidth, maxTexture2DGather[0], 32768),
    LIMIT(Texture2DGatherHeight, maxTexture2DGather[1], 32768),
    LIMIT(Texture2DLayeredWidth, maxTexture2DLayered[0], 32768),
    LIMIT(Texture2DLayeredHeight, maxTexture2DLayered[1], 32768),
    LIMIT(Texture2DLayeredLayers, maxTexture2DLayered[2], 2048),
    LIMIT(Texture2DLinearWidth, maxTexture2DLinear[0], 131072),
    LIMIT(Texture2DLinearHeight, maxTexture2DLinear[1], 65000),
    LIMIT(Texture2DLinearPitch, maxTexture2DLinear[2], 2097120),
    LIMIT(Texture2DMipmappedWidth, maxTexture2DMipmap[0], 32768),
    LIMIT(Texture2DMipmappedHeight, maxTexture2DMipmap[1], 32768),
    LIMIT(Texture2DWidth, maxTexture2D[0], 131072),
    LIMIT(Texture2DHeight, maxTexture2D[1], 65536),
    LIMIT(Texture3DWidthAlt, maxTexture3DAlt[0], 8192),
    LIMIT(Texture3DHeightAlt, maxTexture3DAlt[1], 8192),
    LIMIT(Texture3DDepthAlt, maxTexture3DAlt[2], 32768),
    LIMIT(Texture3DWidth, maxTexture3D[0], 16384),
    LIMIT(Texture3DHeight, maxTexture3D[1], 16384),
    LIMIT(Texture3DDepth, maxTexture3D[2], 16384),
    LIMIT(TextureCubemapWidth, maxTextureCubemap, 32768),
    LIMIT(TextureCubemapLayeredWidth, maxTextureCubemapLayered[0], 32768),
    LIMIT(TextureCubemapLayeredLayers, maxTextureCubemapLayered[1], 2046),
#if CUDART_VERSION < 13000
    LIMIT(Texture1DLinearWidth, maxTexture1DLinear, kMaxLinearTexels),
#endif
};
#undef LIMIT

}  // namespace

void set_texture_limits(cudaDeviceProp& properties) {
  for (const TextureLimit& limit : kTextureLimits) {
    std::memcpy(reinterpret_cast<char*>(&properties) + limit.property_offset, &limit.value,
                sizeof limit.value);
  }
}

std::optional<int> texture_limit(cudaDeviceAttr attribute) {
  if (attribute == cudaDevAttrMaxTexture1DLinearWidth) return kMaxLinearTexels;
  for (const TextureLimit& limit : kTextureLimits) {
    if (limit.attribute == attribute) return limit.value;
  }
  return std::nullopt;
}

}  // namespace warpbook::sim::cudart
