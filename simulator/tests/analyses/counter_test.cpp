#include "analyses/counts/counter.hpp"

#include <gtest/gtest.h>

#include <random>

#include "analyses/counts/transactions.hpp"
#include "analyses/lanes.hpp"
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

// The bytes of each lane, as the runs give them.
PerLane<std::uint64_t> offsets_by_runs(const MemoryAccess& access) {
  PerLane<std::uint64_t> offsets{};
  for_each_run(access, [&](const Run& run) {
    const std::uint64_t stride = run.size == access.size ? 0 : access.size;
    EXPECT_EQ(run.size, access.size + stride * (std::popcount(run.lanes) - 1));
    for (const unsigned lane : EachLane{run.lanes}) {
      offsets[lane] += run.offset + stride * (lane - first_lane(run.lanes));
    }
  });
  return offsets;
}

TEST(Counter, RegularQuartersCountAsTheirLanesDo) {
  const SyntheticLaunch launch;
  SyntheticWarp warp;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a repeatable test.
  for (int round = 0; round < 5000; ++round) {
    const unsigned size = 1U << random() % 5, stride = random() % 2 * size;
    const unsigned step = 1U << random() % 4, choices = 1 + random() % 9;
    PerLane<std::uint64_t> offsets;
    for (unsigned lane = 0; lane < kWarpSize; ++lane) {
      offsets[lane] =
          lane % kQuarterWarp == 0 ? random() % choices * step * size : offsets[lane - 1] + stride;
    }
    MemoryAccess by_lanes = launch.access(warp, AccessKind::load, Space::global, offsets);
    by_lanes.size = size;
    by_lanes.uniform = by_lanes.contiguous = false;
    MemoryAccess by_quarters = by_lanes;
    by_quarters.quarters = stride == 0 ? Quarters::uniform : Quarters::contiguous;
    ASSERT_EQ(count_sectors(by_quarters), count_sectors(by_lanes));
    ASSERT_EQ(count_wavefronts(by_quarters), count_wavefronts(by_lanes));
    ASSERT_EQ(offsets_by_runs(by_quarters), offsets);
  }
}

}  // namespace
}  // namespace warpbook::sim
