#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/finding.hpp"
#include "machine/observer.hpp"
#include "runtime/children/child_streams.hpp"
#include "runtime/ordering/footprint.hpp"

namespace warpbook::sim::cudart {

// Finds races within the tree of work that one launch from the host grows into: between a child and
// what its ancestors did after launching it, and between children that no stream orders.
//
// The tree runs depth first, and each byte remembers its last read and its last write. Nothing is
// recorded until a kernel launches another.
class ChildRaces final : public Observer {
 public:
  explicit ChildRaces(FindingSink& findings) : findings_(findings) {}

  // A child of the task that was entered last, or else the root, starts to run.
  void enter(ActionPtr action, ChildOrder order);
  // That task and all its children have finished.
  void leave();
  // The running task has queued a child.
  void note_child();

  [[nodiscard]] bool allows_speculation() const override { return !recording(); }
  void on_launch_begin(const LaunchView& launch) override;
  void on_access(const MemoryAccess& access) override;
  void on_fence(const WarpView& warp, LaneMask lanes, Scope scope) override;
  void on_host_write(const Allocation& buffer, std::size_t offset, std::size_t size) override;
  void on_device_copy(const Allocation& to, std::size_t to_offset, const Allocation& from,
                      std::size_t from_offset, std::size_t size) override;

 private:
  // A kernel, a copy or a memset.
  struct Task {
    ActionPtr action;
    ChildOrder order;
    std::uint32_t parent = 0, running_child = 0, children = 0;
    bool finished = false;
    bool fences = false, polls = false;  // With both, two kernels can make an order of their own.
    std::string kernel = {};
    bool stores = false, has_monotonic = false;
  };
  // A read beside another child's atomicMax or the like. Whether it only peeked shows at the end.
  struct Peek {
    std::uint32_t reader, updater;
    Finding finding;
  };
  // What the accesses of one instruction between two launches have in common.
  struct Use {
    std::uint32_t task = 0, children = 0;
    const Site* site = nullptr;  // Null in a copy or a memset.
    bool writes = false, atomic = false;
    bool monotonic = false;  // As in `if (v > *max) atomicMax(max, v)`, whose read is harmless.

    friend auto operator<=>(const Use&, const Use&) = default;
  };
  using UseId = std::uint32_t;  // 0 for none.
  struct LastUses {
    UseId read, write;
  };
  static constexpr std::size_t kPageBytes = 256;

  [[nodiscard]] bool recording() const { return !tasks_.empty() && tasks_[0].children != 0; }
  UseId use_of(Use use);
  void touch(UseId use, Byte first, std::uint64_t size, bool changes = true);
  void compare(UseId earlier_id, UseId later_id, Byte byte);
  void forget_uses();
  void report_peeks_at_data();

  FindingSink& findings_;
  std::vector<Task> tasks_;
  std::uint32_t current_ = 0;
  std::vector<Peek> peeks_;
  std::vector<Use> uses_{1};
  std::map<Use, UseId> current_uses_;
  std::unordered_map<std::uint64_t, std::array<LastUses, kPageBytes>> pages_;
  std::set<std::pair<const Site*, const Site*>> reported_;
};

}  // namespace warpbook::sim::cudart
