#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "core/host_site.hpp"
#include "machine/textures/image.hpp"
#include "warpbook_message.hpp"

namespace warpbook::sim {

// In the order of cudaTextureAddressMode.
enum class AddressMode : std::uint8_t { wrap, clamp, mirror, border };

// How a texture turns coordinates into values.
struct Sampler {
  std::array<AddressMode, 3> address_modes{};
  bool linear_filter = false;
  bool normalized_coordinates = false;
  bool normalized_values = false;         // Integers are read as floats in [0, 1] or [-1, 1].
  std::array<std::uint32_t, 4> border{};  // As a texel would hold it.

  bool linear_between_levels = false;
  float level_bias = 0, min_level = 0, max_level = 0;
};

// A texture object or a surface object. The record outlives it, so that a later use can be named.
struct TextureObject {
  enum class Kind : std::uint8_t { texture, surface };

  Kind kind = Kind::texture;
  std::vector<Image> levels;  // Only a mipmap has more than one.
  Sampler sampler = {};
  HostSite created_at = {};
  // Launches that were issued before this may still use it. See LaunchConfig::serial.
  std::uint64_t destroyed_serial = UINT64_MAX;
  HostSite destroyed_at = {};
};

inline const char* name_of(TextureObject::Kind kind) {
  return kind == TextureObject::Kind::texture ? "texture" : "surface";
}

Message name_object(const TextureObject& object);
Message name_shape(const Image& image);

// What the handles of both kinds stand for. Kernels only read it.
class TextureObjects {
 public:
  std::uint64_t add(TextureObject object) {
    objects_.push_back(std::move(object));
    return kFirstHandle + objects_.size() - 1;
  }

  // Destroyed or not. Null if there never was such a handle.
  [[nodiscard]] TextureObject* find(std::uint64_t handle) {
    const std::uint64_t index = handle - kFirstHandle;
    return index < objects_.size() ? &objects_[index] : nullptr;
  }

  // Serials only grow from one call to the next.
  void destroy(std::uint64_t handle, std::uint64_t serial, const HostSite& site) {
    TextureObject& object = *find(handle);
    object.destroyed_serial = serial;
    object.destroyed_at = site;
    destroyed_serials_.push_back(serial);
  }

  // Handles are never reused, so launches with the same count see the same objects.
  [[nodiscard]] std::size_t destroyed_before(std::uint64_t serial) const {
    return std::ranges::lower_bound(destroyed_serials_, serial) - destroyed_serials_.begin();
  }

 private:
  // Far from the small numbers that a variable holds by accident.
  static constexpr std::uint64_t kFirstHandle = 0x7E00'0001;

  std::deque<TextureObject> objects_;
  std::vector<std::uint64_t> destroyed_serials_;
};

}  // namespace warpbook::sim
