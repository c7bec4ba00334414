#pragma once

#include <map>
#include <set>
#include <vector>

#include "analyses/lanes.hpp"
#include "core/finding.hpp"

namespace warpbook::sim {

// Finds shared memory that is used while a bulk copy or a warpgroup product is still at work on it,
// or that one of those reads with no proxy fence after a thread wrote it. The race detector cannot:
// to it, such an operation is over as soon as its own thread goes on.
class AsyncHazards final : public Observer {
 public:
  explicit AsyncHazards(FindingSink& findings) : findings_(findings) {}

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_launch_begin(const LaunchView& launch) override {
    launch_ = &launch;
    reported_.clear();
  }
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_block_end(std::uint64_t block, std::uint32_t slot) override;
  void on_access(const MemoryAccess& access) override;
  void on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) override;
  void on_cluster_arrival(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase,
                          bool releases) override;
  void on_async_begin(const AsyncOperation& operation) override;
  void on_async_end(WarpView& warp, std::uint64_t id) override;
  void on_proxy_fence(const WarpView& warp) override;
  void on_phase_end(std::uint32_t slot, std::uint32_t barrier) override;
  void on_phase_seen(const WarpView& warp, std::uint32_t barrier) override;

 private:
  struct Actor {
    const Site* site = nullptr;
    std::uint64_t block = 0;
    std::uint32_t thread = 0;
  };
  struct Operation {
    Actor started_by;
    Agent agent;
    std::uint32_t first_chunk;
    std::optional<std::uint32_t> barrier;  // The rest is for a copy into shared memory.
    bool has_landed = false;               // The phase that counts its bytes is over.
    bool was_missed = false;               // Before that, a wait for its barrier succeeded.
    std::uint32_t seen_by = 0;             // A bit for each warp.
  };
  struct Chunk {
    std::uint64_t writer = 0, reader = 0;  // The latest operations.
    Actor stored_by;                       // The latest thread, if no copy has followed.
    std::uint64_t stored_at = 0;
  };
  // Times count its stores.
  struct Block {
    std::map<std::uint64_t, Operation> under_way;
    std::vector<Chunk> chunks;
    std::uint64_t now = 0, synchronised_at = 0, fenced_for_all = 0;
    std::array<std::uint64_t, kMaxWarpsPerBlock> fenced_at{};
  };

  void pass_on(const WarpView& warp);
  void check(Block& owner, std::uint32_t offset, const Actor& actor, const char* access,
             bool writes, bool is_own);
  void report(FindingKind kind, const Actor& actor, std::uint32_t offset, const Message& message,
              const char* advice, const Site* other);

  FindingSink& findings_;
  bool is_fork_ = false;
  const LaunchView* launch_ = nullptr;
  std::vector<Block> blocks_;  // By slot.
  std::set<std::pair<const Site*, const Site*>> reported_;
};

}  // namespace warpbook::sim
