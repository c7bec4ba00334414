#pragma once

#include <unordered_map>
#include <vector>

#include "analyses/races/happens_before.hpp"
#include "analyses/races/history.hpp"
#include "analyses/races/peeks.hpp"
#include "analyses/races/race.hpp"
#include "analyses/races/volatile_uses.hpp"

namespace warpbook::sim {

// Finds pairs of accesses to shared or global memory that conflict and that nothing orders. It
// reports when the launch ends, as only then is it known which loads were peeks or polls.
class RaceDetector final : public Observer {
 public:
  explicit RaceDetector(FindingSink& findings) : findings_(findings) {}

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_free(const Allocation& allocation) override;
  void on_launch_begin(const LaunchView& launch) override;
  void on_launch_end(const LaunchView& launch) override;
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_access(const MemoryAccess& access) override;
  void on_copy_start(const MemoryAccess& access) override;
  void on_step(const Step& step) override;
  void on_fence(const WarpView& warp, LaneMask lanes, Scope scope) override;
  void on_warp_sync(const WarpView& warp, LaneMask lanes) override;
  void on_warp_exchange(const WarpView& warp, LaneMask lanes) override;
  void on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) override;
  void on_cluster_arrival(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase,
                          bool releases) override;
  void on_cluster_departure(const WarpView& warp, LaneMask lanes,
                            const ClusterPhase& phase) override;

 private:
  struct PostponedLoad {
    PostponedLoad(const Record& by, const MemoryAccess& access)
        : record(by), size(access.size), contiguous(access.contiguous) {
      keep_offsets(access, offsets);
    }

    Record record;
    unsigned size;
    bool contiguous;
    PerLane<std::uint32_t> offsets;
  };
  // A block's shared memory since its last barrier. Often nothing is written between two barriers,
  // so loads are only listed until something is.
  struct SharedMemory {
    Arena arena;
    History history;
    bool written = false;
    std::vector<PostponedLoad> postponed;

    void forget();
    void postpone(const MemoryAccess& access, const Record& record);
    void catch_up();
  };
  // One lane's access to one cell.
  struct Visit {
    const MemoryAccess& access;
    Record record;
    const Cells& cells;
    unsigned cell;
    unsigned skip;  // The bytes of the lane's element that come before the cell.
  };

  [[nodiscard]] Action action_of(const MemoryAccess& access) const;
  void visit(const MemoryAccess& access, const Record& record, History& history, Arena& arena);
  void check(const Visit& visit);
  void compare(const Visit& visit, const Record& earlier);
  [[nodiscard]] bool is_harmless(const Visit& visit, const Record& earlier) const;
  [[nodiscard]] bool is_signal_word(const Visit& visit) const;
  [[nodiscard]] bool follows_own_atomic(const Visit& visit) const;
  [[nodiscard]] bool is_received_signal(const Visit& visit, const Record& earlier) const;
  [[nodiscard]] LaneMask unordered(const Visit& visit, const Record& earlier) const;
  [[nodiscard]] static bool stores_same_value(const Visit& visit);
  [[nodiscard]] bool is_excused(const LaunchView& launch, const Race& race) const;

  FindingSink& findings_;
  // A fork remembers one block at a time. The speculation itself finds conflicts between blocks.
  bool is_fork_ = false;
  std::uint32_t shared_bytes_ = 0;
  bool has_global_atomics_ = false;  // So far in this launch.
  bool has_clusters_ = false;  // A block's own barrier then settles too little to forget anything.
  HappensBefore order_;
  Locks locks_;
  Peeks peeks_;
  VolatileUses volatile_uses_;
  Arena arena_;
  std::unordered_map<const Allocation*, History> buffers_;
  std::vector<SharedMemory> shared_;                      // By slot.
  std::vector<Race> races_;                               // The first for each pair of actions.
  std::unordered_map<std::uint64_t, std::size_t> pairs_;  // Their places in `races_`.
};

}  // namespace warpbook::sim
