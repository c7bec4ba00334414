#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "warpbook_message.hpp"

namespace warpbook::sim::ptx {

// A fat binary that the simulator cannot run.
struct ImageError {
  enum class Cause { malformed, compressed, no_image_for_gpu };

  Cause cause;
  Message message;
};

// The PTX for the latest target that a GPU of this capability (75 for sm_75) can run. It is a view
// of `fat_binary`. Throws ImageError.
std::string_view select_ptx(std::span<const std::byte> fat_binary, int capability);

// The fat binaries behind the argument of __cudaRegisterFatBinary: one, or after a device link one
// for each object file. Throws ImageError.
std::vector<std::span<const std::byte>> unwrap_fat_binaries(const void* wrapper);

}  // namespace warpbook::sim::ptx
