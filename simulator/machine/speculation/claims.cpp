#include "machine/speculation/claims.hpp"

#include <algorithm>

#include "machine/schedule.hpp"

namespace warpbook::sim {

BufferClaims::BufferClaims(const Allocation& buffer, bool expects_writes)
    : allocation(buffer), is_written(expects_writes) {
  if (!is_written) return;
  for (auto* bits : {&read_, &written_, &updated_}) {
    *bits = ZeroedArray<std::uint64_t>(buffer.size / Claim::kBytes + 1);
  }
  saved_ = ZeroedArray<bool>(buffer.size / kPageBytes + 1);
}

// A block first sets its own bits and then looks at the others, so of two at once, one sees both.
void BufferClaims::add(std::uint64_t index, Claim claim) {
  if ((claim.read | claim.updated) != 0 && !is_read_) is_read_ = true;
  claim.written |= claim.read & claim.updated;
  claim.read &= ~claim.written;
  claim.updated &= ~claim.written;
  const std::atomic_ref read(read_[index]), written(written_[index]), updated(updated_[index]);
  // A sum differs from a union only after a conflict, and it does not read a fresh page first.
  std::uint64_t conflicts =
      claim.written == 0 ? 0 : written.fetch_add(claim.written) & claim.written;
  if (is_read_) {
    if (claim.read != 0) read |= claim.read;
    if (claim.updated != 0) updated |= claim.updated;
    conflicts |= (read & (claim.written | claim.updated)) |
                 (updated & (claim.written | claim.read)) |
                 (written & (claim.read | claim.updated));
  }
  if (conflicts != 0) throw Reschedule{};
}

BufferClaims& Claims::of(const Allocation& buffer, bool writes) {
  const std::lock_guard lock(mutex_);
  writes = writes || expected_.all || expected_.buffers.contains(&buffer);
  return buffers_.try_emplace(buffer.id, buffer, writes).first->second;
}

bool Claims::is_idempotent() const {
  return std::ranges::none_of(buffers_,
                              [](const auto& entry) { return entry.second.is_in_place(); });
}

std::vector<const Allocation*> Claims::buffers() const {
  std::vector<const Allocation*> all;
  all.reserve(buffers_.size());
  for (const auto& [id, claims] : buffers_) all.push_back(&claims.allocation);
  return all;
}

}  // namespace warpbook::sim
