#include "runtime/textures/textures.hpp"

#include <utility>

#include "machine/textures/texel_values.hpp"
#include "runtime/failure.hpp"
#include "runtime/handles.hpp"
#include "runtime/textures/formats.hpp"
#include "runtime/textures/limits.hpp"

namespace warpbook::sim::cudart {

cudaTextureObject_t Textures::create_texture(const cudaResourceDesc& resource,
                                             const cudaTextureDesc& sampler) {
  TextureObject texture{TextureObject::Kind::texture, levels_of(resource)};
  const Image& image = texture.levels[0];
  texture.sampler = sampler_for(sampler, image.format);
  // Levels differ in size, so a GPU ignores the descriptor here.
  texture.sampler.normalized_coordinates |= resource.resType == cudaResourceTypeMipmappedArray;
  if (is_cube(image.geometry) && sampler.seamlessCubemap != 0) {
    throw unsupported({"unsupported-seamless-cubemaps"});
  }
  return add(std::move(texture), {resource, sampler});
}

cudaSurfaceObject_t Textures::create_surface(const cudaResourceDesc& resource) {
  if (resource.resType != cudaResourceTypeArray) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture, {"texture-surface-needs-array"},
                 {"texture-advice-surface-array"});
  }
  const Array& array = arrays_[resource.res.array.array];
  if ((array.request.flags & cudaArraySurfaceLoadStore) == 0) {
    call_.report_misuse(FindingKind::bad_texture, {"texture-surface-needs-flag"},
                        {"texture-advice-surface-array"}, Severity::warning);
  }
  return add({TextureObject::Kind::surface, {array.image}}, {resource, {}});
}

void Textures::destroy(std::uint64_t handle) {
  if (live_.erase(handle) != 0) objects_.destroy(handle, next_handle(), call_.site());
}

void Textures::destroy_all() {
  while (!live_.empty()) destroy(live_.begin()->first);
}

const Textures::Descriptors& Textures::descriptors(std::uint64_t handle) const {
  require(exists(handle));
  return live_.at(handle);
}

std::vector<Image> Textures::levels_of(const cudaResourceDesc& resource) const {
  if (resource.resType == cudaResourceTypeArray) return {arrays_[resource.res.array.array].image};
  if (resource.resType == cudaResourceTypeLinear) return {linear_image(resource)};
  if (resource.resType == cudaResourceTypePitch2D) return {pitched_image(resource)};
  if (resource.resType != cudaResourceTypeMipmappedArray) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture, {"texture-bad-descriptor"},
                 {"texture-advice-clear-descriptors"});
  }
  std::vector<Image> levels;
  for (cudaArray_t level : arrays_.levels(resource.res.mipmap.mipmap)) {
    levels.push_back(arrays_[level].image);
  }
  return levels;
}

Image Textures::linear_image(const cudaResourceDesc& resource) const {
  const auto& linear = resource.res.linear;
  const TexelFormat format = texel_format(linear.desc, call_);
  const std::size_t texels = linear.sizeInBytes / format.bytes();
  if (texels > kMaxLinearTexels) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture,
                 {"texture-too-large", {{"width", texels}, {"height", 1}}},
                 {"texture-advice-limits"});
  }
  return {Geometry::buffer,
          format,
          {static_cast<std::uint32_t>(texels), 1, 1},
          checked_start(linear.devPtr)};
}

Image Textures::pitched_image(const cudaResourceDesc& resource) const {
  const auto& [start, descriptor, width, height, pitch] = resource.res.pitch2D;
  const TexelFormat format = texel_format(descriptor, call_);
  const int* most = gpu_.maxTexture2DLinear;
  if (std::cmp_greater(width, most[0]) || std::cmp_greater(height, most[1]) ||
      std::cmp_greater(pitch, most[2])) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture,
                 {"texture-too-large", {{"width", width}, {"height", height}}},
                 {"texture-advice-limits"});
  }
  if (pitch % gpu_.texturePitchAlignment != 0) {
    call_.refuse(
        cudaErrorInvalidValue, FindingKind::misaligned,
        {"texture-misaligned-pitch", {{"pitch", pitch}, {"alignment", gpu_.texturePitchAlignment}}},
        {"texture-advice-malloc-pitch"});
  }
  if (width == 0 || height == 0 || (height > 1 && width * format.bytes() > pitch)) {
    call_.report_misuse(
        FindingKind::bad_texture,
        {"texture-bad-rows",
         {{"width", width}, {"height", height}, {"size", format.bytes()}, {"pitch", pitch}}},
        {"texture-advice-pitched-resource"});
  }
  const auto count = [](std::size_t size) { return std::max<std::uint32_t>(size, 1); };
  return {Geometry::plane, format, {count(width), count(height), 1}, checked_start(start), pitch};
}

// Whether there is device memory at the pointer shows when a kernel fetches from it.
std::uint64_t Textures::checked_start(const void* pointer) const {
  if (pointer == nullptr) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture, {"texture-null-pointer"},
                 {"copy-advice-allocate"});
  }
  if (address_of(pointer) % gpu_.textureAlignment != 0) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::misaligned,
                 {"texture-misaligned-start", {{"alignment", gpu_.textureAlignment}}},
                 {"texture-advice-start"});
  }
  return address_of(pointer);
}

Sampler Textures::sampler_for(const cudaTextureDesc& descriptor, const TexelFormat& format) const {
  Sampler sampler{.linear_filter = descriptor.filterMode == cudaFilterModeLinear,
                  .normalized_coordinates = descriptor.normalizedCoords != 0,
                  .normalized_values = descriptor.readMode == cudaReadModeNormalizedFloat,
                  .linear_between_levels = descriptor.mipmapFilterMode == cudaFilterModeLinear,
                  .level_bias = descriptor.mipmapLevelBias,
                  .min_level = descriptor.minMipmapLevelClamp,
                  .max_level = descriptor.maxMipmapLevelClamp};
  bool has_modes = static_cast<unsigned>(descriptor.filterMode) <= cudaFilterModeLinear;
  for (std::size_t axis = 0; axis < sampler.address_modes.size(); ++axis) {
    has_modes &= static_cast<unsigned>(descriptor.addressMode[axis]) <= cudaAddressModeBorder;
    sampler.address_modes[axis] = static_cast<AddressMode>(descriptor.addressMode[axis]);
  }
  if (!has_modes) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture, {"texture-bad-descriptor"},
                 {"texture-advice-clear-descriptors"});
  }
  const bool floating = format.kind == TexelFormat::Kind::floating;
  if (sampler.normalized_values && (floating || format.channel_bytes == 4)) {
    call_.refuse(cudaErrorInvalidNormSetting, FindingKind::bad_texture,
                 {"texture-cannot-normalize"}, {"texture-advice-element-type"});
  }
  if (!floating && !sampler.normalized_values) {
    if (sampler.linear_filter) {
      call_.refuse(cudaErrorInvalidFilterSetting, FindingKind::bad_texture,
                   {"texture-cannot-filter"}, {"texture-advice-filter-floats"});
    }
    sampler.linear_between_levels = false;
  }
  if (descriptor.sRGB != 0 && sampler.normalized_values && format.channel_bytes == 1) {
    throw unsupported({"unsupported-srgb"});
  }
  for (std::size_t channel = 0; channel < sampler.border.size(); ++channel) {
    sampler.border[channel] =
        border_bits(descriptor.borderColor[channel], format, sampler.normalized_values);
  }
  return sampler;
}

std::uint64_t Textures::add(TextureObject object, const Descriptors& descriptors) {
  object.created_at = call_.site();
  const std::uint64_t handle = objects_.add(std::move(object));
  live_[handle] = descriptors;
  return handle;
}

}  // namespace warpbook::sim::cudart
