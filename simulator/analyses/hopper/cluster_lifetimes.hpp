#pragma once

#include <map>
#include <vector>

#include "analyses/element.hpp"
#include "analyses/lanes.hpp"
#include "core/finding.hpp"

namespace warpbook::sim {

// A block's shared memory lasts only as long as the block. This finds another block's accesses to
// it that nothing puts after its start and before its exit.
class ClusterLifetimes final : public Observer {
 public:
  explicit ClusterLifetimes(FindingSink& findings) : findings_(findings) {}

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_launch_begin(const LaunchView& launch) override { launch_ = &launch; }
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_block_end(std::uint64_t block, std::uint32_t slot) override;
  void on_access(const MemoryAccess& access) override;
  void on_cluster_arrival(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase,
                          bool releases) override;
  void on_cluster_departure(const WarpView& warp, LaneMask lanes,
                            const ClusterPhase& phase) override;

 private:
  struct Visit {
    const Site* site;
    std::uint64_t block;
    std::uint32_t thread;
    Element element;
    std::optional<unsigned> arrived_in =
        {};  // The parity of the cluster's barrier that follows it.
  };
  struct Block {
    std::uint64_t index = 0;
    bool has_met_others = false, has_ended = false;
    // Each other warp's latest, by its slot and index, until this block knows that it is over.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Visit> visits = {};
  };

  void report(const Visit& visit, const Block& owner, const char* message, const char* advice,
              Severity severity);

  FindingSink& findings_;
  bool is_fork_ = false;
  const LaunchView* launch_ = nullptr;
  std::vector<Block> blocks_;  // By slot.
};

}  // namespace warpbook::sim
