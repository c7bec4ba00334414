#pragma once

#include "harness/check.hpp"

namespace warpbook {

// Small cases get numbers that are easy to read. Large ones get numbers that a tile of floats or
// shorts would spoil, though 21 of them still add up within an int.
inline std::vector<int> random_values(std::size_t n) {
  const int limit = n < 1000 ? 9999 : 100'000'000;
  return random_integers(n, -limit, limit);
}

// A budget's case runs in an optimised build too, which drops a shared array that nothing reads.
inline void require_shared_memory(const Result& result) {
  if (on_gpu()) return;
  const auto has_some = [](const Launch& launch) { return launch.shared_bytes > 0; };
  require(std::ranges::any_of(result.launches, has_some), Message{"ch07-no-shared-memory"});
}

}  // namespace warpbook
