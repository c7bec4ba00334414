#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "machine/execute/block.hpp"

namespace warpbook::sim {

// Blocks that are resident together: what a schedule starts and runs. Unless the launch asks for
// more, it is one block.
class Cluster {
 public:
  // `position` is dense among the clusters that are resident at once.
  Cluster(Launch& launch, std::size_t position);

  static std::uint64_t count_in(const Launch& launch);
  static std::uint64_t index_of(const Launch& launch, std::uint64_t block);

  void start(std::uint64_t index, const Routine& kernel);
  // Runs until its blocks have ended or have had their turn. Returns the instructions they took.
  std::uint64_t run();
  [[nodiscard]] bool running() const;
  [[nodiscard]] const Block& first_running() const;
  [[nodiscard]] const std::deque<Block>& blocks() const { return blocks_; }
  [[nodiscard]] Block* find(std::uint64_t rank) {
    return rank < blocks_.size() ? &blocks_[rank] : nullptr;
  }

  // The barrier. Threads that have exited count as arrived.
  void arrive(Warp& warp, LaneMask lanes, bool releases);
  [[nodiscard]] bool holds_back(const Warp& warp, LaneMask lanes) const;
  void depart(Warp& warp, LaneMask lanes) const;
  void open_barrier() {
    if (has_arrivals_) open_if_complete();
  }

 private:
  void open_if_complete();

  Launch& launch_;
  std::deque<Block> blocks_;                // By rank.
  std::vector<PerLane<LaneMask>> arrived_;  // By rank and warp.
  bool has_arrivals_ = false;
  unsigned parity_ = 0;
};

}  // namespace warpbook::sim
