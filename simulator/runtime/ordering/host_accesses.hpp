#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "runtime/ordering/footprint.hpp"
#include "runtime/ordering/pinned_guard.hpp"

namespace warpbook::sim::cudart {

// What host code has done to pinned memory while queued operations had a claim on it.
class HostAccesses {
 public:
  struct Access {
    Byte byte;
    bool writes;
    HostSite site;
    std::uint64_t issued;  // At least this many operations had been issued.
  };

  explicit HostAccesses(PinnedGuard& guard) : guard_(guard) {}

  // An operation, by Operation::number, holds its claims from its issue until it starts.
  void add_claims(std::uint64_t operation, const ActionPtr& action);
  void drop_claims(std::uint64_t operation);

  // Before host code goes on.
  void watch(std::uint64_t issued, bool in_trial);
  // Before the simulator touches the memory itself.
  void stop_watching();

  // Oldest first.
  [[nodiscard]] const std::deque<Access>& seen() const { return seen_; }
  void forget_until(std::uint64_t oldest_pending);

 private:
  PinnedGuard& guard_;
  std::map<std::uint64_t, ActionPtr> claimants_;
  std::vector<Claim> claims_;  // All of theirs, joined.
  bool claims_are_stale_ = true;
  bool guard_is_stale_ = false;
  std::uint64_t issued_when_guarded_ = 0;
  std::deque<Access> seen_;
};

}  // namespace warpbook::sim::cudart
