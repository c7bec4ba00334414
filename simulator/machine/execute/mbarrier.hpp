#pragma once

#include <cstdint>

#include "machine/observer.hpp"

namespace warpbook::sim {

// The word of shared memory that is an mbarrier.
struct Mbarrier {
  std::int64_t expected : 21, pending : 21, pending_bytes : 21;
  std::uint64_t phase : 1;
};

// The last wait of a warp for an mbarrier, if it failed.
struct AwaitedPhase {
  LaneMask lanes = 0;
  const Site* site = nullptr;
  Mbarrier barrier{};
};

}  // namespace warpbook::sim
