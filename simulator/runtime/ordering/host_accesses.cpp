#include "runtime/ordering/host_accesses.hpp"

#include <algorithm>
#include <span>

#include "runtime/host/bulk_io.hpp"
#include "runtime/memory/pointers.hpp"

namespace warpbook::sim::cudart {
namespace {

// Beyond this, the oldest are forgotten.
constexpr std::size_t kMaxHostAccesses = 1 << 16;

// The chunks of a pipeline become one claim, so that guarding costs little however many there are.
void add_joined(std::vector<Claim>& claims, const std::vector<Claim>& more) {
  constexpr std::size_t kLookBack = 8;
  for (const Claim& claim : more) {
    const std::span recent = std::span(claims).last(std::min(kLookBack, claims.size()));
    const auto before = std::ranges::find_if(recent, [&](const Claim& other) {
      return other.buffer == claim.buffer && other.writes == claim.writes &&
             other.whole == claim.whole && claim.offset - other.offset <= other.size;
    });
    if (before == recent.end()) {
      claims.push_back(claim);
    } else {
      before->size = std::max(before->size, claim.offset + claim.size - before->offset);
    }
  }
}

}  // namespace

void HostAccesses::add_claims(std::uint64_t operation, const ActionPtr& action) {
  if (action->claims.empty()) return;
  claimants_[operation] = action;
  if (!claims_are_stale_) add_joined(claims_, action->claims);
  guard_is_stale_ = true;
}

void HostAccesses::drop_claims(std::uint64_t operation) {
  if (claimants_.erase(operation) != 0) claims_are_stale_ = true;
}

void HostAccesses::watch(std::uint64_t issued, bool in_trial) {
  if (!guard_is_stale_ || claimants_.empty()) return;
  stop_watching();
  if (claims_are_stale_) {
    claims_.clear();
    for (const auto& [number, claimant] : claimants_) add_joined(claims_, claimant->claims);
    claims_are_stale_ = false;
  }
  issued_when_guarded_ = issued;
  // A test driver's own input and output happen outside its trials.
  guard_.raise(pages_to_guard(claims_, in_trial || !program_does_bulk_io()));
  guard_is_stale_ = false;
}

void HostAccesses::stop_watching() {
  guard_is_stale_ = true;
  for (const PinnedGuard::Touch& touch : guard_.lower()) {
    const auto claim = std::ranges::find_if(
        claims_, [&](const Claim& other) { return holds(*other.buffer, touch.address); });
    if (claim == claims_.end()) continue;
    const std::span frames(touch.frames.begin(), std::ranges::find(touch.frames, nullptr));
    seen_.push_back({{claim->buffer, address_of(touch.address) - claim->buffer->address},
                     touch.writes,
                     HostSite::from_frames(frames),
                     issued_when_guarded_});
  }
}

void HostAccesses::forget_until(std::uint64_t oldest_pending) {
  while (!seen_.empty() &&
         (seen_.front().issued <= oldest_pending || seen_.size() > kMaxHostAccesses)) {
    seen_.pop_front();
  }
}

}  // namespace warpbook::sim::cudart
