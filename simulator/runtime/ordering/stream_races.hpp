#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "core/finding.hpp"
#include "machine/observer.hpp"
#include "runtime/ordering/footprint.hpp"
#include "runtime/ordering/host_accesses.hpp"
#include "runtime/ordering/order.hpp"

namespace warpbook::sim::cudart {

// Finds races between operations that nothing orders, and between an operation and the host. An
// operation's accesses are recorded only if something could overlap it.
//
// The analyses' findings pass through here, because a read that overtakes its write also looks
// unwritten, and only the race is to be reported.
class StreamRaces final : public Observer, public FindingSink {
 public:
  StreamRaces(FindingSink& findings, PinnedGuard& guard) : findings_(findings), host_(guard) {}

  // Returns what runs the work. It follows `past`, and is added to it.
  std::function<void()> issue(const Work& work, Origin origin, Past& past);
  // When a runtime call returns to the program.
  void guard_pinned_memory(bool in_trial);

  // For the running copy, memset or free.
  void note(Byte first, std::uint64_t size, bool writes);
  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] bool allows_reuse() const override { return !footprint_; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_access(const MemoryAccess& access) override;
  void on_fence(const WarpView& warp, LaneMask lanes, Scope scope) override;
  void add(Finding finding) override;

 private:
  struct Finished {
    OperationPtr operation;
    Footprint footprint;
  };

  void run(const OperationPtr& operation, const std::function<void()>& body);
  [[nodiscard]] bool overlaps_the_past(const Operation& operation) const;
  void compare(const Operation& operation, const Footprint& footprint);
  void forget_what_cannot_race();

  FindingSink& findings_;
  Order order_;
  std::uint64_t graph_launches_ = 0;
  std::optional<Footprint> footprint_;  // Of the running operation.
  std::deque<Finished> finished_;       // Those that a pending operation does not wait for.
  std::size_t finished_pages_ = 0;
  HostAccesses host_;

  // Both last until nothing is left that could race.
  std::map<SourceLine, Finding> unwritten_reads_;
  std::set<HostSite> blamed_;
};

}  // namespace warpbook::sim::cudart
