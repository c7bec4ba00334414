#pragma once

#include "harness/check.hpp"

namespace warpbook {

// A budget's case runs in an optimised build too, which drops a shared array that nothing reads.
inline void require_shared_memory(const Result& result) {
  if (on_gpu()) return;
  const auto has_some = [](const Launch& launch) { return launch.shared_bytes > 0; };
  require(std::ranges::any_of(result.launches, has_some),
          "the answer is right, but no kernel takes anything from shared memory\n"
          "The task is to bring the values into a __shared__ array, and read them from there.");
}

}  // namespace warpbook
