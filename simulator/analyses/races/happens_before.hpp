#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "analyses/races/locks.hpp"
#include "analyses/races/record.hpp"
#include "analyses/races/vector_clock.hpp"

namespace warpbook::sim {

// For each pair of lanes of a warp, the time before which one has seen all that the other did.
class WarpOrder {
 public:
  void meet(const WarpView& warp, LaneMask lanes, Time now);
  [[nodiscard]] PerLane<Time> seen_by(unsigned lane) const;
  // The lanes whose actions at `time` come before what `lane` does now.
  [[nodiscard]] LaneMask before(unsigned lane, Time time) const;

 private:
  Time whole_warp_ = 0;
  std::unique_ptr<PerLane<PerLane<Time>>> pairs_;  // Only once part of the warp has met.
};

// Which earlier accesses of a launch are ordered before a thread's next one. Barriers cost a
// counter. Vector clocks appear only once a kernel uses a fence or a release.
class HappensBefore {
 public:
  void begin_launch(const LaunchView& launch);
  void begin_block(std::uint32_t slot);

  // True if the barrier was one for the whole block.
  bool barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent);
  void warp_sync(const WarpView& warp, LaneMask lanes);
  void warp_exchange(const WarpView& warp, LaneMask lanes);
  void arrive(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase, bool releases);
  void depart(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase);
  // A fence does both.
  void release(const WarpView& warp, LaneMask lanes, Scope scope);
  void acquire(const WarpView& warp, LaneMask lanes, Scope scope);
  // A strong access passes on what was fenced before it, and learns what others passed on.
  void signal(const MemoryAccess& access, unsigned lane, Locks::Reach reach);

  [[nodiscard]] bool uses_clocks() const { return uses_clocks_; }
  [[nodiscard]] bool has_fenced(const WarpView& warp, unsigned lane) const;
  // Whether any signal of the threads of `earlier` has reached `lane` of `warp`.
  [[nodiscard]] bool has_heard_from(const Record& earlier, const WarpView& warp,
                                    unsigned lane) const;
  [[nodiscard]] Time now(const WarpView& warp) const { return blocks_[warp.slot].now; }
  [[nodiscard]] Time last_barrier(const WarpView& warp) const { return blocks_[warp.slot].barrier; }

  // The lanes of `earlier` that nothing orders before `lane` of `warp`. With `acquired_only`, a
  // signal counts only once it has been acquired.
  [[nodiscard]] LaneMask unordered(const Record& earlier, const WarpView& warp, unsigned lane,
                                   bool acquired_only) const {
    const WarpId own = warp_id(warp);
    if (block_of(earlier.warp) == block_of(own) && earlier.time < last_barrier(warp)) return 0;
    const LaneMask others = earlier.warp == own ? earlier.lanes & ~lane_bit(lane) : earlier.lanes;
    return others == 0 ? 0 : others & ~synchronised(earlier, warp, lane, acquired_only);
  }

 private:
  struct Clocks {
    VectorClock known;
    VectorClock heard;             // From signals that have not been acquired.
    VectorClock heard_in_block;    // The part of that which a fence of block scope acquires.
    VectorClock fenced_for_block;  // What a signal tells the threads of the same block.
    VectorClock fenced_for_grid;

    void join(const Clocks& other);
  };
  struct Warp {
    WarpOrder synced;
    // A shuffle or a vote orders no writes, but the loads before it have their values.
    WarpOrder exchanged;
    std::unique_ptr<PerLane<Clocks>> clocks;
  };
  using Signals = std::unordered_map<std::uint64_t, VectorClock>;  // By address.
  struct Block {
    Time now = 0, barrier = 0;
    std::vector<Warp> warps;
    Clocks common;  // What all its threads have had since the last barrier.
    Signals signals;
    std::array<VectorClock, 2> cluster_phases;  // In a cluster's first block, by parity.
  };

  [[nodiscard]] LaneMask synchronised(const Record& earlier, const WarpView& warp, unsigned lane,
                                      bool acquired_only) const;
  [[nodiscard]] LaneMask known(const Record& earlier, const WarpView& warp, unsigned lane,
                               bool acquired_only) const;
  PerLane<Clocks>& clocks_of(const WarpView& warp);
  Clocks pooled(const WarpView& warp, LaneMask lanes);
  VectorClock past_of(const WarpView& warp, LaneMask lanes);
  void partial_barrier(std::span<const BarrierArrival> arrivals);

  std::uint64_t threads_per_block_ = 0;
  bool uses_clocks_ = false;
  std::vector<Block> blocks_;  // By slot.
  Signals signals_;
};

}  // namespace warpbook::sim
