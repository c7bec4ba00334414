#include "machine/speculation/deferred_updates.hpp"

#include <cstring>

#include "machine/schedule.hpp"

namespace warpbook::sim {
namespace {

template <class Bits>
void apply_as(const DeferredUpdate& deferred) {
  Bits bits;
  std::memcpy(&bits, deferred.place, sizeof bits);
  bits = static_cast<Bits>(deferred.update(bits, deferred.operand, deferred.operand));
  std::memcpy(deferred.place, &bits, sizeof bits);
}

void apply_all(const std::vector<DeferredUpdate>& updates) {
  for (const DeferredUpdate& deferred : updates) {
    if (deferred.size == 2) apply_as<std::uint16_t>(deferred);
    if (deferred.size == 4) apply_as<std::uint32_t>(deferred);
    if (deferred.size == 8) apply_as<std::uint64_t>(deferred);
  }
}

}  // namespace

void DeferredUpdates::hand_in(std::uint64_t chunk, std::vector<DeferredUpdate>& updates) {
  const std::lock_guard lock(mutex_);
  if (chunk == next_chunk_) {
    apply_all(updates);
    while (const auto next = waiting_.extract(++next_chunk_)) {
      apply_all(next.mapped());
      held_ -= next.mapped().size();
    }
  } else {
    held_ += updates.size();
    if (held_ > kMostHeld) throw Reschedule{Schedule::in_order};
    waiting_.emplace(chunk, updates);
  }
  updates.clear();
}

}  // namespace warpbook::sim
