#include "analyses/counts/counter.hpp"

#include <gtest/gtest.h>

#include "tests/analyses/synthetic_events.hpp"

namespace warpbook::sim {
namespace {

TEST(Counter, BusiestThreadCountsItsOwnGlobalAccessesAndPrints) {
  SyntheticLaunch launch;
  launch.block.x = 2 * kWarpSize;
  SyntheticWarp warp;
  Counter counter;
  const PerLane<std::uint64_t> offsets{};
  const auto touch = [&](unsigned warp_index, LaneMask lanes, AccessKind kind, Space space) {
    warp.index = warp_index;
    MemoryAccess access = launch.access(warp, kind, space, offsets);
    access.lanes = lanes;
    counter.on_access(access);
  };

  counter.on_launch_begin(launch);
  for (std::uint64_t block = 0; block < 2; ++block) {
    counter.on_block_begin(block, 0);
    touch(0, kAllLanes, AccessKind::load, Space::global);
    touch(0, 0b011, AccessKind::store, Space::global);
    touch(0, 0b110, AccessKind::atomic, Space::global);
    touch(0, kAllLanes, AccessKind::load, Space::shared);
    counter.on_print(warp, 0b010);
    touch(1, kAllLanes, AccessKind::load, Space::global);
    counter.on_block_end(block, 0);
  }
  counter.on_launch_end(launch);

  EXPECT_EQ(counter.profile().busiest_thread_accesses, 4U);
  EXPECT_EQ(counter.profile().total[Count::global_atomics], 4U);
}

}  // namespace
}  // namespace warpbook::sim
