#include "runtime/textures/formats.hpp"

#include "runtime/failure.hpp"

namespace warpbook::sim::cudart {

TexelFormat texel_format(const cudaChannelFormatDesc& descriptor, Call& call) {
  const auto [x, y, z, w, kind] = descriptor;
  if (kind > cudaChannelFormatKindNone) throw unsupported({"unsupported-texel-format"});
  const bool has_channels = z == w && (y == x ? z == 0 || z == x : y == 0 && z == 0);
  const bool has_width = x == 16 || x == 32 || (x == 8 && kind != cudaChannelFormatKindFloat);
  if (!has_channels || !has_width || kind == cudaChannelFormatKindNone) {
    call.refuse(cudaErrorInvalidChannelDescriptor, FindingKind::bad_texture,
                {"texture-bad-format", {{"x", x}, {"y", y}, {"z", z}, {"w", w}}},
                {"texture-advice-format"});
  }
  // The three kinds are in the same order in both enums.
  return {static_cast<TexelFormat::Kind>(kind), static_cast<unsigned>(x / 8),
          static_cast<unsigned>((x + y + z + w) / x)};
}

}  // namespace warpbook::sim::cudart
