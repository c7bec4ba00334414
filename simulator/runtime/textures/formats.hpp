#pragma once

#include "machine/textures/image.hpp"
#include "runtime/call.hpp"

namespace warpbook::sim::cudart {

// A descriptor that no texel can have is a finding, and fails the call.
TexelFormat texel_format(const cudaChannelFormatDesc& descriptor, Call& call);

}  // namespace warpbook::sim::cudart
