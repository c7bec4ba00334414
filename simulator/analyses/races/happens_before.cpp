#include "analyses/races/happens_before.hpp"

#include <algorithm>
#include <utility>

#include "core/containers.hpp"

namespace warpbook::sim {
namespace {

// A block has one key of a vector clock for its barriers, then one for each warp.
std::uint64_t barrier_key(WarpId warp) {
  return std::uint64_t{block_of(warp)} * (kMaxWarpsPerBlock + 1);
}
std::uint64_t warp_key(WarpId warp) { return barrier_key(warp) + 1 + warp % kMaxWarpsPerBlock; }

LaneMask later_than(const PerLane<Time>& times, Time time) {
  return lanes_where([&](unsigned lane) { return times[lane] > time; });
}

void raise_to(PerLane<Time>& times, const PerLane<Time>& other) {
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    times[lane] = std::max(times[lane], other[lane]);
}

LaneMask covered(const VectorClock& clock, const Record& record) {
  const auto* barrier = clock.find(barrier_key(record.warp));
  if (barrier != nullptr && record.time < barrier->front()) return kAllLanes;
  const auto* lanes = clock.find(warp_key(record.warp));
  return lanes == nullptr ? 0 : later_than(*lanes, record.time);
}

// NVIDIA's own last-block-done reduction has no fence after its counter, so counters and volatile
// flags acquire by themselves. A lock does not, and nor does an atomic that names a weaker order.
bool acquires(const MemoryAccess& access) {
  if (access.space == Space::shared) return true;
  if (access.names_ordering) {
    return access.ordering == Ordering::acquire || access.ordering == Ordering::acquire_release;
  }
  return access.operation != AtomicOperation::compare_and_swap &&
         access.operation != AtomicOperation::exchange;
}

}  // namespace

void WarpOrder::meet(const WarpView& warp, LaneMask lanes, Time now) {
  if (lanes == warp.lanes) {
    whole_warp_ = now;
    return;
  }
  if (!pairs_) pairs_ = std::make_unique<PerLane<PerLane<Time>>>();
  PerLane<Time> seen{};
  for (const unsigned lane : EachLane{lanes}) raise_to(seen, (*pairs_)[lane]);
  for (const unsigned lane : EachLane{lanes}) seen[lane] = now;
  for (const unsigned lane : EachLane{lanes}) (*pairs_)[lane] = seen;
}

PerLane<Time> WarpOrder::seen_by(unsigned lane) const {
  PerLane<Time> seen;
  seen.fill(whole_warp_);
  if (pairs_) raise_to(seen, (*pairs_)[lane]);
  return seen;
}

LaneMask WarpOrder::before(unsigned lane, Time time) const {
  if (time < whole_warp_) return kAllLanes;
  return pairs_ ? later_than((*pairs_)[lane], time) : 0;
}

void HappensBefore::Clocks::join(const Clocks& other) {
  known.join(other.known);
  heard.join(other.heard);
  heard_in_block.join(other.heard_in_block);
  const bool same = fenced_for_grid.is_copy_of(fenced_for_block) &&
                    other.fenced_for_grid.is_copy_of(other.fenced_for_block);
  fenced_for_block.join(other.fenced_for_block);
  if (same) {
    fenced_for_grid = fenced_for_block;
  } else {
    fenced_for_grid.join(other.fenced_for_grid);
  }
}

void HappensBefore::begin_launch(const LaunchView& launch) {
  threads_per_block_ = launch.block.volume();
  uses_clocks_ = false;
  blocks_.clear();
  signals_ = Signals{};
}

void HappensBefore::begin_block(std::uint32_t slot) {
  Block& block = grown_at(blocks_, slot) = Block{};
  block.warps.resize((threads_per_block_ + kWarpSize - 1) / kWarpSize);
}

LaneMask HappensBefore::synchronised(const Record& earlier, const WarpView& warp, unsigned lane,
                                     bool acquired_only) const {
  LaneMask ordered = 0;
  if (earlier.warp == warp_id(warp)) {
    const Warp& state = blocks_[warp.slot].warps[warp.index];
    ordered = (earlier.action.writes() ? state.synced : state.exchanged).before(lane, earlier.time);
  }
  return !uses_clocks_ || ordered == kAllLanes
             ? ordered
             : ordered | known(earlier, warp, lane, acquired_only);
}

LaneMask HappensBefore::known(const Record& earlier, const WarpView& warp, unsigned lane,
                              bool acquired_only) const {
  const auto covered_by = [&](const Clocks& clocks) {
    return covered(clocks.known, earlier) | (acquired_only ? 0 : covered(clocks.heard, earlier));
  };
  const Block& block = blocks_[warp.slot];
  const auto& clocks = block.warps[warp.index].clocks;
  return covered_by(block.common) | (clocks ? covered_by((*clocks)[lane]) : 0);
}

bool HappensBefore::has_heard_from(const Record& earlier, const WarpView& warp,
                                   unsigned lane) const {
  Record at_start = earlier;
  at_start.time = 0;
  return (earlier.lanes & ~known(at_start, warp, lane, false)) == 0;
}

PerLane<HappensBefore::Clocks>& HappensBefore::clocks_of(const WarpView& warp) {
  uses_clocks_ = true;
  auto& clocks = blocks_[warp.slot].warps[warp.index].clocks;
  if (!clocks) clocks = std::make_unique<PerLane<Clocks>>();
  return *clocks;
}

HappensBefore::Clocks HappensBefore::pooled(const WarpView& warp, LaneMask lanes) {
  const PerLane<Clocks>& clocks = clocks_of(warp);
  Clocks pool;
  for (const unsigned lane : EachLane{lanes}) pool.join(clocks[lane]);
  return pool;
}

// Everything that comes before the next step of any of these lanes.
VectorClock HappensBefore::past_of(const WarpView& warp, LaneMask lanes) {
  Block& block = blocks_[warp.slot];
  const PerLane<Clocks>& clocks = clocks_of(warp);
  VectorClock past = block.common.known;
  past.join(block.common.heard);
  PerLane<Time> seen{};
  ++block.now;
  for (const unsigned lane : EachLane{lanes}) {
    past.join(clocks[lane].known);
    past.join(clocks[lane].heard);
    raise_to(seen, block.warps[warp.index].synced.seen_by(lane));
    seen[lane] = block.now;
  }
  VectorClock own(warp_key(warp_id(warp)), seen);
  if (block.barrier != 0) own.join({barrier_key(warp_id(warp)), {block.barrier}});
  past.join(own);
  return past;
}

bool HappensBefore::barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) {
  std::uint64_t threads = absent;
  for (const BarrierArrival& arrival : arrivals) threads += std::popcount(arrival.lanes);
  if (threads < threads_per_block_) {
    partial_barrier(arrivals);
    return false;
  }
  Block& block = blocks_[arrivals.front().warp->slot];
  block.barrier = ++block.now;
  if (!uses_clocks_) return true;
  for (Warp& warp : block.warps) {
    if (!warp.clocks) continue;
    Clocks pool;
    for (const Clocks& clocks : *warp.clocks) pool.join(clocks);
    block.common.join(pool);
    warp.clocks.reset();
  }
  return true;
}

void HappensBefore::partial_barrier(std::span<const BarrierArrival> arrivals) {
  Clocks pool;
  for (const BarrierArrival& arrival : arrivals) {
    pool.join(pooled(*arrival.warp, arrival.lanes));
    pool.known.join(past_of(*arrival.warp, arrival.lanes));
  }
  for (const BarrierArrival& arrival : arrivals) {
    for (const unsigned lane : EachLane{arrival.lanes}) clocks_of(*arrival.warp)[lane] = pool;
  }
}

// A relaxed arrival passes on only what a fence has released.
void HappensBefore::arrive(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase,
                           bool releases) {
  VectorClock& arrivals = blocks_[phase.first_slot].cluster_phases.at(phase.parity);
  arrivals.join(releases ? past_of(warp, lanes) : pooled(warp, lanes).fenced_for_block);
  arrivals.join(blocks_[warp.slot].common.fenced_for_block);
}

void HappensBefore::depart(const WarpView& warp, LaneMask lanes, const ClusterPhase& phase) {
  const VectorClock& arrivals = blocks_[phase.first_slot].cluster_phases.at(phase.parity);
  for (const unsigned lane : EachLane{lanes}) clocks_of(warp)[lane].known.join(arrivals);
}

void HappensBefore::warp_sync(const WarpView& warp, LaneMask lanes) {
  warp_exchange(warp, lanes);
  Warp& state = blocks_[warp.slot].warps[warp.index];
  state.synced.meet(warp, lanes, now(warp));
  if (!state.clocks) return;
  const Clocks pool = pooled(warp, lanes);
  for (const unsigned lane : EachLane{lanes}) (*state.clocks)[lane] = pool;
}

void HappensBefore::warp_exchange(const WarpView& warp, LaneMask lanes) {
  Block& block = blocks_[warp.slot];
  Warp& state = block.warps[warp.index];
  state.exchanged.meet(warp, lanes, ++block.now);
  if (!state.clocks) return;
  // One lane often waits for a flag or takes a ticket, and tells the others with a shuffle.
  for (const auto clock : {&Clocks::known, &Clocks::heard, &Clocks::heard_in_block}) {
    VectorClock pool;
    for (const unsigned lane : EachLane{lanes}) pool.join((*state.clocks)[lane].*clock);
    for (const unsigned lane : EachLane{lanes}) (*state.clocks)[lane].*clock = pool;
  }
}

void HappensBefore::acquire(const WarpView& warp, LaneMask lanes, Scope scope) {
  const auto heard = scope == Scope::block ? &Clocks::heard_in_block : &Clocks::heard;
  for (const unsigned lane : EachLane{lanes}) {
    Clocks& clocks = clocks_of(warp)[lane];
    clocks.known.join(blocks_[warp.slot].common.*heard);
    clocks.known.join(std::exchange(clocks.*heard, {}));
  }
}

void HappensBefore::release(const WarpView& warp, LaneMask lanes, Scope scope) {
  const VectorClock past = past_of(warp, lanes);
  for (const unsigned lane : EachLane{lanes}) {
    Clocks& clocks = clocks_of(warp)[lane];
    clocks.fenced_for_block = past;
    if (scope != Scope::block) clocks.fenced_for_grid = past;
  }
}

bool HappensBefore::has_fenced(const WarpView& warp, unsigned lane) const {
  const Block& block = blocks_[warp.slot];
  const auto& clocks = block.warps[warp.index].clocks;
  return !block.common.fenced_for_block.empty() ||
         (clocks && !(*clocks)[lane].fenced_for_block.empty());
}

void HappensBefore::signal(const MemoryAccess& access, unsigned lane, Locks::Reach reach) {
  Block& block = blocks_[access.warp.slot];
  const bool global = access.space == Space::global;
  const std::uint64_t address = address_of(access, lane);
  const auto pass = [&](Signals& signals, const VectorClock& own, const VectorClock& common) {
    auto found = signals.find(address);
    if (found != signals.end() && access.kind != AccessKind::store) {
      Clocks& clocks = clocks_of(access.warp)[lane];
      const bool in_block = &signals != &signals_;
      const bool is_acquired = acquires(access) && (in_block || access.scope != Scope::block);
      (is_acquired ? clocks.known : clocks.heard).join(found->second);
      if (in_block && !is_acquired) clocks.heard_in_block.join(found->second);
    }
    if (access.kind == AccessKind::load) return;
    if (found == signals.end()) {
      if (own.empty() && common.empty()) return;
      found = signals.try_emplace(address).first;
    }
    if (access.kind == AccessKind::store) found->second = {};
    found->second.join(common);
    found->second.join(own);
  };

  const auto& clocks = block.warps[access.warp.index].clocks;
  Clocks own = clocks ? (*clocks)[lane] : Clocks{};
  if (reach < Locks::Reach::grid) own.fenced_for_grid = {};
  if (reach < Locks::Reach::block) own.fenced_for_block = {};
  const Clocks& common = block.common;
  if (global) pass(signals_, own.fenced_for_grid, common.fenced_for_grid);
  pass(blocks_[access.owner_slot()].signals, own.fenced_for_block, common.fenced_for_block);
}

}  // namespace warpbook::sim
