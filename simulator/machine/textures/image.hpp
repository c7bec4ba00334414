#pragma once

#include <array>
#include <cstdint>

namespace warpbook::sim {

struct TexelFormat {
  enum class Kind : std::uint8_t { signed_integer, unsigned_integer, floating };

  Kind kind = Kind::floating;
  unsigned channel_bytes = 4, channels = 1;

  [[nodiscard]] unsigned bytes() const { return channel_bytes * channels; }
};

// How an image is indexed. The first seven are in the order of PTX's .1d to .acube.
enum class Geometry : std::uint8_t {
  line,
  plane,
  volume,
  layered_line,
  layered_plane,
  cube,
  layered_cube,
  buffer,  // Linear memory, which only tex1Dfetch reads.
};

inline bool is_cube(Geometry geometry) {
  return geometry == Geometry::cube || geometry == Geometry::layered_cube;
}

inline bool is_layered(Geometry geometry) {
  return geometry == Geometry::layered_line || geometry == Geometry::layered_plane ||
         geometry == Geometry::layered_cube;
}

// The axes along which texels have neighbours. Layers and the faces of a cube are not among them.
inline unsigned axes_of(Geometry geometry) {
  constexpr std::array<unsigned, 8> kAxes{1, 2, 3, 1, 2, 2, 2, 1};
  return kAxes[static_cast<unsigned>(geometry)];
}

inline constexpr unsigned kCubeFaces = 6;

// Texels in device memory, row after row: a CUDA array, a level of a mipmap, or part of a buffer.
struct Image {
  Geometry geometry = Geometry::line;
  TexelFormat format;
  std::array<std::uint32_t, 3> size{1, 1, 1};  // Layers and faces count along the third axis.
  std::uint64_t address = 0, pitch = 0;

  [[nodiscard]] std::uint64_t slice_pitch() const { return pitch * size[1]; }
  [[nodiscard]] std::uint64_t bytes() const { return slice_pitch() * size[2]; }
  [[nodiscard]] std::uint64_t row_bytes() const { return std::uint64_t{size[0]} * format.bytes(); }
  [[nodiscard]] std::uint64_t row_address(std::uint64_t y, std::uint64_t z) const {
    return address + z * slice_pitch() + y * pitch;
  }
};

}  // namespace warpbook::sim
