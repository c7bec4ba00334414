#pragma once

#include <memory>
#include <vector>

#include "analyses/activity/load_merger.hpp"
#include "analyses/activity/scoreboard.hpp"
#include "analyses/activity/tally.hpp"

namespace warpbook::sim {

// Follows the sampled blocks of a launch through a model of a GPU's caches and latencies.
class ActivityMeter final : public Observer {
 public:
  explicit ActivityMeter(const Hardware& hardware) : hardware_(hardware) {}

  // Of the last launch. Null if that was not sampled.
  [[nodiscard]] const std::shared_ptr<const KernelActivity>& activity() const { return activity_; }

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_launch_begin(const LaunchView& launch) override;
  void on_launch_end(const LaunchView& launch) override;
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_block_end(std::uint64_t block, std::uint32_t slot) override;
  void on_issue(const Issue& issue) override;
  void on_access(const MemoryAccess& access) override;
  void on_matrix_product(const WarpView& warp, const Site& site,
                         std::uint32_t multiply_adds) override;
  void on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) override;

 private:
  struct SampledBlock {
    std::uint64_t index;
    BlockCache cache;
    std::vector<Scoreboard> warps;
    Tally::Queues slices = {}, sectors = {};
    LoadMerger merger = {};
  };
  // Kept by Site::id, since it is needed for every instruction.
  struct KnownSite {
    InstructionCost cost;
    Tally::Instruction* sum = nullptr;
  };

  KnownSite& known(const Site& site);
  Scoreboard::Arrival reach_global(const MemoryAccess& access, Traffic& traffic);
  Scoreboard::Arrival reach_local(const MemoryAccess& access, Traffic& traffic);
  void queue_up(const MemoryAccess& atomic, const TouchedLines& touched);
  Scoreboard::Arrival reach_on_chip(const MemoryAccess& access, Traffic& traffic);
  void retire(std::unique_ptr<SampledBlock>& block);

  Hardware hardware_;
  ActivityMeter* original_ = nullptr;  // Of a fork, whose tally goes there.
  const LaunchView* launch_ = nullptr;
  std::vector<std::unique_ptr<SampledBlock>> blocks_;  // By slot.
  std::vector<KnownSite> sites_;
  Tally tally_;
  std::shared_ptr<const KernelActivity> activity_;
};

}  // namespace warpbook::sim
