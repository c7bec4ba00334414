#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/execute/standing.hpp"
#include "machine/execute/warp.hpp"

namespace warpbook::sim {

class Cluster;

// A resident block: its warps, its shared memory and its barriers. One object serves block after
// block, which keeps memory flat in the size of the grid.
class Block {
 public:
  // A program's own, then one for each warpgroup's waits, and then the cluster's.
  static constexpr unsigned kBarriers = 16, kClusterBarrier = kBarriers + 8;
  static constexpr std::uint64_t kTurnEffort = 1 << 22;

  Block(Launch& launch, Cluster& parent, std::uint32_t own_rank, std::uint32_t position);

  void start(std::uint64_t block_index, const Routine& kernel);
  // Runs until the block has ended or has had its turn. Returns the instructions it took.
  std::uint64_t run();
  [[nodiscard]] bool running() const { return running_warps_ != 0; }

  // `expected` is 0 when the barrier is for the whole block. `votes` are for its reduction.
  void arrive(Warp& warp, const Instruction& instruction, LaneMask lanes, unsigned barrier,
              std::uint32_t expected, LaneMask votes);
  void open_barriers();
  void wake(unsigned barrier, std::uint32_t votes = 0, std::uint32_t threads = 0);
  // A warp has written something that other blocks may be watching for.
  void note_signal(Warp& warp);
  // It is at an atomic, a volatile access or a fence, where the order of threads may show.
  void offer_switch(Warp& warp, const Site& site, unsigned lane);

  // The address of the same place in the cluster's block of that rank.
  [[nodiscard]] std::uint64_t mapped(std::uint64_t address, std::uint64_t other) const {
    return moved_to_block(
        address, other == rank ? 0 : std::min<std::uint64_t>(other, kMostBlocksInCluster) + 1);
  }

  // Of an address that is known to be valid.
  [[nodiscard]] const Block& owner_of(std::uint64_t address) const;

  [[nodiscard]] Standing standing() const;
  // Ends the launch with a message that says where this block's threads stand.
  // `why` gains the arguments `kernel` and `standing`.
  [[noreturn]] void stop(LaunchOutcome::End end, const Message& why) const;
  [[noreturn]] void stop_at_step_limit() const;
  [[noreturn]] void stop_at_barriers() const;
  [[nodiscard]] std::uint64_t fingerprint() const;
  [[nodiscard]] const std::deque<Warp>& warps() const { return warps_; }

  Cluster& cluster;
  const std::uint32_t rank, slot;
  std::uint64_t index = 0;
  Dim3 coordinates;
  std::vector<std::byte> shared;

 private:
  struct Barrier {
    std::vector<BarrierArrival> arrivals;
    PerLane<LaneMask> arrived{};  // By warp.
    std::uint32_t expected = 0, threads = 0, votes = 0;
  };

  [[nodiscard]] bool is_complete(const Barrier& barrier) const;
  void open(unsigned id);
  [[nodiscard]] std::uint32_t exited_threads() const;
  [[nodiscard]] bool waits_for_cluster() const;

  Launch& launch_;
  std::deque<Warp> warps_;
  std::vector<Warp*> turns_;  // The same, in the order in which they run.
  std::size_t running_warps_ = 0;
  std::array<Barrier, kClusterBarrier> barriers_;
  std::uint32_t barriers_in_use_ = 0;  // A bit for each.
  std::uint64_t steps_ = 0;
  unsigned turns_given_up_ = 0;
};

}  // namespace warpbook::sim
