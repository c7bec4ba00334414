#include "machine/speculation/block_footprint.hpp"

#include <bit>

#include "core/bit_ranges.hpp"

namespace warpbook::sim {
namespace {

std::uint64_t Claim::*claim_for(const AccessForm& form) {
  if (form.kind == AccessKind::load) return &Claim::read;
  const bool is_shared = form.kind == AccessKind::atomic && form.scope != Scope::block;
  return is_shared ? &Claim::updated : &Claim::written;
}

}  // namespace

BufferFootprint& BlockFootprint::of(const Allocation& buffer, AccessKind first_access) {
  if (const auto known = buffers_.find(&buffer); known != buffers_.end()) return known->second;
  BufferFootprint footprint{claims_.of(buffer, first_access != AccessKind::load), {}};
  if (footprint.claims.is_written)
    footprint.own = PagedTable<Claim, 32>(buffer.size / Claim::kBytes);
  return buffers_.emplace(&buffer, std::move(footprint)).first->second;
}

void BlockFootprint::add(BufferFootprint& buffer, const AccessForm& form, LaneMask lanes,
                         const Places& places) {
  if (!buffer.claims.is_written) throw UnexpectedWrite{&buffer.claims.allocation};
  const auto kind = claim_for(form);
  std::uint64_t last_index = ~std::uint64_t{0};
  Claim* claim = nullptr;
  const auto add_bits = [&](std::uint64_t index, std::uint64_t bits) {
    if (index != last_index) {
      last_index = index;
      claim = &buffer.own.at(arena_, index);
      if ((claim->read | claim->written | claim->updated) == 0) {
        touched_.push_back({&buffer.claims, index, claim});
      }
      if (form.kind != AccessKind::load) undo_log.save(buffer.claims, index * Claim::kBytes);
    }
    // The block would miss its own update, or undo it.
    if (kind != &Claim::updated && (claim->updated & bits) != 0 && !deferred.empty()) {
      throw Reschedule{Schedule::in_order};
    }
    claim->*kind |= bits;
  };
  if (places.contiguous || places.uniform) {
    const std::uint64_t elements = places.contiguous ? std::popcount(lanes) : 1;
    return for_each_mask(places.offsets[first_lane(lanes)], elements * form.size, add_bits);
  }
  // The first lane of a regular quarter stands for the others.
  constexpr LaneMask kHeads = 0x0101'0101;
  const unsigned size = form.size * (places.quarters == Quarters::contiguous ? kQuarterWarp : 1);
  for_each_lane(places.quarters == Quarters::irregular ? lanes : kHeads,
                [&](unsigned lane) { for_each_mask(places.offsets[lane], size, add_bits); });
}

bool BlockFootprint::has_written(const MemoryAccess& access, LaneMask lanes) {
  BufferFootprint& buffer = buffers_.at(access.allocation);
  if (!buffer.claims.is_written) return false;
  std::uint64_t missing = 0;
  for_each_lane(lanes, [&](unsigned lane) {
    for_each_mask(access.offsets[lane], access.size, [&](std::uint64_t index, std::uint64_t bits) {
      missing |= bits & ~buffer.own.at(arena_, index).written;
    });
  });
  return missing == 0;
}

void BlockFootprint::claim_all() {
  for (const auto& [buffer, index, claim] : touched_) buffer->add(index, *claim);
  touched_.clear();
  arena_.clear();
}

}  // namespace warpbook::sim
