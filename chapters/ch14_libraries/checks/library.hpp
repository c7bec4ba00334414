// How a check knows that a library did the work. The simulator's run shows it, and comes first.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

// Thrust runs on CUB's kernels and a few of its own, so either library will do.
inline void require_library_kernels(const Result& result, const Text& advice) {
  if (on_gpu()) return;
  require(!result.launches.empty(), Message{"ch14-no-launch", {{"advice", advice}}});
  for (const Launch& launch : result.launches) {
    require(launch.kernel.starts_with("cub::") || launch.kernel.starts_with("thrust::"),
            Message{"ch14-own-kernel", {{"kernel", launch.kernel}, {"advice", advice}}});
  }
}

// Whether any device code comes from a header in this folder.
inline bool has_device_code_from(std::string_view folder) {
  return std::ranges::any_of(device_code().source_files, [&](const std::string& file) {
    return file.find(folder) != std::string::npos;
  });
}

}  // namespace warpbook
