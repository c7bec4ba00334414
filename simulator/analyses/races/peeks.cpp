#include "analyses/races/peeks.hpp"

#include <algorithm>
#include <cstring>

#include "core/containers.hpp"

namespace warpbook::sim {

Peeks::Facts& Peeks::ranked(std::uint32_t site) {
  Facts& facts = grown_at(sites_, site);
  if (facts.rank == 0) facts.rank = ++ranked_;
  return facts;
}

void Peeks::on_load(const MemoryAccess& access, std::uint32_t site) {
  ranked(site);
  Load& load = recent_[loads_++ % recent_.size()];
  load.warp = warp_id(access.warp);
  load.site = site;
  load.allocation = access.allocation;
  load.lanes = access.lanes;
  keep_offsets(access, load.offsets);
}

void Peeks::on_atomic(const MemoryAccess& access, std::uint32_t site) {
  // `i = *count; atomicAdd(count, 1)` does act on a stale value.
  if (access.operation == AtomicOperation::arithmetic) return;
  if (access.operation == AtomicOperation::exchange) note_exchange(access, site);
  const std::uint32_t rank = ranked(site).rank;
  for (const Load& load : std::span(recent_).first(std::min(loads_, recent_.size()))) {
    if (load.warp != warp_id(access.warp) || load.allocation != access.allocation) continue;
    // A load that first ran after the atomic reads its result, and a loop has come round since.
    if (sites_[load.site].rank > rank && access.operation != AtomicOperation::compare_and_swap) {
      continue;
    }
    for (const unsigned lane : EachLane{load.lanes & access.lanes}) {
      if (load.offsets[lane] != static_cast<std::uint32_t>(access.offsets[lane])) continue;
      pairs_.insert({load.site, site});
      break;
    }
  }
}

// Exchanging in a constant, as in claiming a flag, gives the same result in any order.
void Peeks::note_exchange(const MemoryAccess& access, std::uint32_t site) {
  Facts& facts = ranked(site);
  for (const unsigned lane : EachLane{access.lanes}) {
    std::uint64_t value = 0;
    std::memcpy(&value, access.values + lane * access.size,
                std::min<std::size_t>(access.size, sizeof value));
    if (!facts.first_exchanged) facts.first_exchanged = value;
    facts.exchanges_vary |= value != facts.first_exchanged;
  }
}

bool Peeks::is_peek(const LaunchView& launch, std::uint32_t load_site) const {
  // By line, since an unrolled loop has copies of the load that never got to their atomic.
  return std::ranges::any_of(pairs_, [&](const auto& pair) {
    return !sites_[pair.second].exchanges_vary &&
           launch.site(pair.first).source == launch.site(load_site).source;
  });
}

}  // namespace warpbook::sim
