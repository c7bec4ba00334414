#include "runtime/textures/arrays.hpp"

#include <algorithm>
#include <optional>

#include "machine/names.hpp"
#include "runtime/failure.hpp"
#include "runtime/handles.hpp"
#include "runtime/textures/formats.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr unsigned kArrayFlags =
    cudaArrayLayered | cudaArraySurfaceLoadStore | cudaArrayCubemap | cudaArrayTextureGather;

std::optional<Geometry> geometry_of(const ArrayRequest& request) {
  const auto [width, height, depth] = request.extent;
  const bool layered = (request.flags & cudaArrayLayered) != 0;
  const bool cube = (request.flags & cudaArrayCubemap) != 0;
  if (width == 0 || (request.flags & ~kArrayFlags) != 0) return std::nullopt;
  if (depth == 0 && (layered || cube)) return std::nullopt;
  if (depth == 0 && height != 0) return Geometry::plane;
  if ((request.flags & cudaArrayTextureGather) != 0) return std::nullopt;
  if (depth == 0) return Geometry::line;
  if (cube) {
    if (width != height || (layered ? depth % kCubeFaces != 0 : depth != kCubeFaces))
      return std::nullopt;
    return layered ? Geometry::layered_cube : Geometry::cube;
  }
  if (layered) return height == 0 ? Geometry::layered_line : Geometry::layered_plane;
  return height == 0 ? std::nullopt : std::optional(Geometry::volume);
}

bool fits_gpu(const ArrayRequest& request, Geometry geometry, const cudaDeviceProp& gpu) {
  const auto within = [&extent = request.extent](std::size_t x, std::size_t y, std::size_t z) {
    return extent.width <= x && extent.height <= y && extent.depth <= z;
  };
  const auto within_3d = [&](const int* most) { return within(most[0], most[1], most[2]); };
  const bool surface = (request.flags & cudaArraySurfaceLoadStore) != 0;
  const bool gather = (request.flags & cudaArrayTextureGather) != 0;
  const int* plane = gather ? gpu.maxTexture2DGather : gpu.maxTexture2D;
  const int* cubes = gpu.maxTextureCubemapLayered;
  switch (geometry) {
    case Geometry::line:
      return within(surface ? gpu.maxSurface1D : gpu.maxTexture1D, 0, 0);
    case Geometry::plane:
      return within(plane[0], plane[1], 0);
    case Geometry::volume:
      return within_3d(gpu.maxTexture3D) || (!surface && within_3d(gpu.maxTexture3DAlt));
    case Geometry::cube:
    case Geometry::layered_cube:
      return within(cubes[0], cubes[0], cubes[1]);
    default:
      return within_3d(gpu.maxTexture2DLayered);
  }
}

// Layers stay, and so does an axis that has come down to one texel.
std::optional<ArrayRequest> next_level(const Array& level) {
  ArrayRequest next = level.request;
  cudaExtent& extent = next.extent;
  const std::array sizes{&extent.width, &extent.height, &extent.depth};
  bool shrank = false;
  for (unsigned axis = 0; axis < axes_of(level.image.geometry); ++axis) {
    if (*sizes[axis] == 1) continue;
    *sizes[axis] /= 2;
    shrank = true;
  }
  return shrank ? std::optional(next) : std::nullopt;
}

}  // namespace

cudaArray_t Arrays::allocate(const ArrayRequest& request) {
  return add({{request, checked_image(request), nullptr, false}}).front();
}

cudaMipmappedArray_t Arrays::allocate_mipmap(const ArrayRequest& request, unsigned levels) {
  std::vector<Array> chain;
  for (std::optional next = request; next && chain.size() < std::max(levels, 1U);
       next = next_level(chain.back())) {
    chain.push_back({*next, checked_image(*next), nullptr, true});
  }
  const std::vector<cudaArray_t> handles = add(std::move(chain));
  const auto handle = reinterpret_cast<cudaMipmappedArray_t>(next_handle());
  mipmaps_[handle] = handles;
  return handle;
}

Image Arrays::checked_image(const ArrayRequest& request) const {
  if ((request.flags & (cudaArraySparse | cudaArrayDeferredMapping)) != 0) {
    throw unsupported({"unsupported-sparse-arrays"});
  }
  const TexelFormat format = texel_format(request.format, call_);
  const std::optional<Geometry> geometry = geometry_of(request);
  const auto [width, height, depth] = request.extent;
  if (!geometry || !fits_gpu(request, *geometry, gpu_)) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture,
                 {geometry ? "texture-array-too-large" : "texture-bad-extent",
                  {{"width", width}, {"height", height}, {"depth", depth}}},
                 {"texture-advice-extent"});
  }
  const auto count = [](std::size_t size) { return std::max<std::uint32_t>(size, 1); };
  return {
      *geometry, format, {count(width), count(height), count(depth)}, 0, width * format.bytes()};
}

std::vector<cudaArray_t> Arrays::add(std::vector<Array> levels) {
  std::size_t bytes = 0;
  for (const Array& level : levels) bytes += level.image.bytes();
  Allocation* memory = buffers_.holding(buffers_.allocate(bytes, MemoryKind::device));
  memory->is_array = true;
  std::vector<cudaArray_t> handles;
  std::uint64_t address = memory->address;
  for (Array& level : levels) {
    level.memory = memory;
    level.image.address = address;
    address += level.image.bytes();
    handles.push_back(reinterpret_cast<cudaArray_t>(next_handle()));
    arrays_[handles.back()] = level;
  }
  return handles;
}

const Array& Arrays::operator[](cudaArray_const_t handle) const {
  const Array& array = record(handle);
  if (array.memory->freed) {
    const Message freed = name_freed(*array.memory, array.memory->freed_at.resolve());
    call_.refuse(cudaErrorInvalidResourceHandle, FindingKind::use_after_free,
                 {"texture-freed-array", {{"buffer", freed}}}, {"free-advice-after-last-use"});
  }
  return array;
}

const std::vector<cudaArray_t>& Arrays::levels(cudaMipmappedArray_const_t handle) const {
  if (!mipmaps_.contains(handle)) refuse_handle();
  const std::vector<cudaArray_t>& handles = mipmaps_.at(handle);
  (*this)[handles.front()];
  return handles;
}

Allocation& Arrays::to_free(cudaArray_const_t handle) const {
  const Array& array = record(handle);
  if (array.is_level) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::bad_texture, {"texture-free-level"},
                 {"texture-advice-free-mipmap"});
  }
  return unfreed(array);
}

Allocation& Arrays::to_free(cudaMipmappedArray_const_t handle) const {
  if (!mipmaps_.contains(handle)) refuse_handle();
  return unfreed(record(mipmaps_.at(handle).front()));
}

const Array& Arrays::record(cudaArray_const_t handle) const {
  const auto entry = arrays_.find(handle);
  if (entry == arrays_.end()) refuse_handle();
  return entry->second;
}

Allocation& Arrays::unfreed(const Array& array) const {
  if (!array.memory->freed) return *array.memory;
  buffers_.report_second_free(*array.memory, call_.name(), call_.site());
  throw Failure{cudaErrorContextIsDestroyed};  // An odd choice, but CUDA's.
}

void Arrays::refuse_handle() const {
  call_.refuse(cudaErrorInvalidResourceHandle, FindingKind::bad_texture, {"texture-no-array"},
               {"texture-advice-allocate-array"});
}

}  // namespace warpbook::sim::cudart
