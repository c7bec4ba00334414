#include "analyses/races/race_detector.hpp"

#include <cstring>

namespace warpbook::sim {
namespace {

constexpr std::size_t kMostPostponedLoads = 4096;

// The bits of Cells::seen for accesses that may race with this one.
unsigned opponents(const Action& action) {
  unsigned roles = 1U << kStore;
  if (action.writes()) roles |= 1U << kLoad;
  if (action.is_strong() && !action.is_fragile()) return roles | Cells::kFragileSeen;
  return roles | 1U << kStrongStore | (action.writes() ? 1U << kStrongLoad : 0);
}

// As atomicCAS does, and atomicAdd(flag, 0).
bool only_inspects(const MemoryAccess& access) {
  if (access.operation == AtomicOperation::compare_and_swap) return true;
  if (access.values == nullptr || access.operation == AtomicOperation::exchange) return false;
  const std::size_t stride = std::max<std::size_t>(access.size, sizeof(std::uint32_t));
  const std::span operand(access.values + first_lane(access.lanes) * stride, access.size);
  return std::ranges::count(operand, std::byte{0}) == std::ssize(operand);
}

// The lanes that reach the same element as `lane`, itself included.
LaneMask lanes_at(const MemoryAccess& access, unsigned lane) {
  return access.lanes &
         lanes_where([&](unsigned other) { return access.offsets[other] == access.offsets[lane]; });
}

}  // namespace

void RaceDetector::SharedMemory::forget() {
  arena.clear();
  written = false;
  postponed.clear();
}

void RaceDetector::SharedMemory::postpone(const MemoryAccess& access, const Record& record) {
  if (postponed.size() == kMostPostponedLoads) catch_up();
  postponed.emplace_back(record, access);
}

void RaceDetector::SharedMemory::catch_up() {
  for (const PostponedLoad& load : postponed) {
    LaneMask lanes = load.record.lanes;
    if (load.contiguous && !load.record.action.is_strong()) {
      lanes = history.add_run(arena, load.record, load.offsets[first_lane(lanes)], load.size);
    }
    if (lanes == 0) continue;
    history.add(arena, load.record.by(lanes), load.offsets.data(), load.size, 0, 0,
                [](auto&&...) {});
  }
  postponed.clear();
}

std::unique_ptr<Observer> RaceDetector::fork() {
  auto forked = std::make_unique<RaceDetector>(findings_);
  forked->is_fork_ = true;
  return forked;
}

void RaceDetector::on_free(const Allocation& allocation) { buffers_.erase(&allocation); }

void RaceDetector::on_launch_begin(const LaunchView& launch) {
  if (launch.shared_bytes > shared_bytes_) {
    shared_bytes_ = launch.shared_bytes;
    shared_.clear();
  }
  has_global_atomics_ = false;
  has_clusters_ = launch.cluster.volume() > 1;
  order_.begin_launch(launch);
  volatile_uses_.begin_launch();
  locks_.forget();
  peeks_.forget_loads();
  arena_.clear();
}

void RaceDetector::on_launch_end(const LaunchView& launch) {
  std::erase_if(races_, [&](const Race& race) { return is_excused(launch, race); });
  report_races(launch, races_, findings_);
  races_.clear();
  pairs_.clear();
}

void RaceDetector::on_block_begin(std::uint64_t /*block*/, std::uint32_t slot) {
  if (is_fork_) arena_.clear();
  order_.begin_block(slot);
  SharedMemory& shared = grown_at(shared_, slot);
  if (!shared.history) shared.history = History(shared_bytes_, sizeof(float));
  shared.forget();
}

void RaceDetector::on_step(const Step& step) {
  if ((step.warp.traced & kTracedForVolatile) != 0) volatile_uses_.on_step(step);
}

void RaceDetector::on_fence(const WarpView& warp, LaneMask lanes, Scope scope) {
  locks_.on_fence(warp, lanes, scope);
  order_.acquire(warp, lanes, scope);
  order_.release(warp, lanes, scope);
}

void RaceDetector::on_warp_sync(const WarpView& warp, LaneMask lanes) {
  order_.warp_sync(warp, lanes);
}

void RaceDetector::on_warp_exchange(const WarpView& warp, LaneMask lanes) {
  order_.warp_exchange(warp, lanes);
}

void RaceDetector::on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) {
  peeks_.forget_loads();
  if (!arrivals.empty() && order_.barrier(arrivals, absent) && !has_clusters_) {
    shared_[arrivals.front().warp->slot].forget();
  }
}

void RaceDetector::on_cluster_arrival(const WarpView& warp, LaneMask lanes,
                                      const ClusterPhase& phase, bool releases) {
  order_.arrive(warp, lanes, phase, releases);
}

void RaceDetector::on_cluster_departure(const WarpView& warp, LaneMask lanes,
                                        const ClusterPhase& phase) {
  order_.depart(warp, lanes, phase);
}

Action RaceDetector::action_of(const MemoryAccess& access) const {
  const std::uint32_t site = user_site(access).id;
  const bool loads = access.kind == AccessKind::load;
  if (access.ordering == Ordering::weak && access.kind != AccessKind::atomic) {
    constexpr std::uint32_t kOfAgent[] = {0, Action::kCopy, Action::kProduct};
    return {site, loads ? kLoad : kStore,
            access.lands ? Action::kLands : kOfAgent[static_cast<int>(access.agent)]};
  }
  std::uint32_t traits = access.kind == AccessKind::atomic ? Action::kUpdate : 0U;
  if (traits != 0 && only_inspects(access)) traits |= Action::kInspects;
  if (access.operation == AtomicOperation::exchange) traits |= Action::kExchange;
  if (access.is_volatile && !access.site.in_library) traits |= Action::kVolatile;
  if (order_.has_fenced(access.warp, first_lane(access.lanes))) traits |= Action::kFenced;
  if (!access.is_volatile && access.scope == Scope::block && access.space == Space::global) {
    traits |= Action::kBlockScope;
  }
  return {site, loads ? kStrongLoad : kStrongStore, traits};
}

void RaceDetector::on_access(const MemoryAccess& access) {
  has_global_atomics_ |= access.kind == AccessKind::atomic && access.space == Space::global;
  const WarpView& warp = access.warp;
  if ((warp.traced & kTracedForVolatile) != 0) volatile_uses_.on_access(access);
  if (access.read_only || (access.space != Space::global && access.space != Space::shared)) return;

  if (access.releases()) {
    order_.release(warp, access.lanes, access.scope);
  }
  const Action action = action_of(access);
  const Record record{warp_id(warp), order_.now(warp), action, access.lanes};
  if (action.role() == kLoad && !is_fork_) peeks_.on_load(access, action.site());
  if (action.is_strong()) {
    if (action.has(Action::kUpdate)) peeks_.on_atomic(access, action.site());
    if (action.has(Action::kExchange) || (action.has(Action::kVolatile) && !action.writes())) {
      volatile_uses_.on_volatile_load(access, action.site());
    }
    // Before the check: a thread that sees a flag comes after whoever cleared it earlier.
    if (order_.uses_clocks()) {
      for (const unsigned lane : EachLane{access.lanes})
        order_.signal(access, lane, locks_.reach_of(access, lane));
    }
  }

  if (access.space == Space::global) {
    if (has_global_atomics_) locks_.on_access(access);
    History& history = buffers_[access.allocation];
    if (!history) history = History(access.allocation->size, access.size);
    visit(access, record, history, arena_);
    return;
  }
  SharedMemory& shared = shared_[access.owner_slot()];
  if (!shared.written && !action.writes()) {
    shared.postpone(access, record);
    return;
  }
  shared.written = true;
  shared.catch_up();
  visit(access, record, shared.history, shared.arena);
}

// It must come after the reads of what it replaces.
void RaceDetector::on_copy_start(const MemoryAccess& access) {
  SharedMemory& shared = shared_[access.owner_slot()];
  if (!shared.written && shared.postponed.empty()) return;
  shared.written = true;
  shared.catch_up();
  const Record record{warp_id(access.warp), order_.now(access.warp), action_of(access), 0};
  for (const unsigned lane : EachLane{access.lanes}) {
    shared.history.inspect(
        shared.arena, access.offsets[lane], access.size, [&](const Cells& cells, unsigned cell) {
          for (const Record* loads : {cells.latest[kLoad], cells.rival[kLoad]}) {
            if (loads == nullptr || loads[cell].lanes == 0) continue;
            compare({access, record.by(lane_bit(lane)), cells, cell, 0}, loads[cell]);
          }
        });
  }
}

void RaceDetector::visit(const MemoryAccess& access, const Record& record, History& history,
                         Arena& arena) {
  const Time barrier = order_.last_barrier(access.warp);
  const unsigned opposed_by = opponents(record.action);
  const std::uint64_t first = access.offsets[first_lane(access.lanes)];
  LaneMask lanes = access.lanes;
  if (!record.action.is_strong() &&
      (access.contiguous || access.quarters == Quarters::contiguous)) {
    lanes = 0;
    for_each_run(access, [&](const Run& run) {
      lanes |= history.add_run(arena, record.by(run.lanes), run.offset, access.size);
    });
    if (lanes == 0) return;
  } else if (!record.action.writes() && access.uniform &&
             history.add_broadcast(arena, record, first, access.size, barrier, opposed_by)) {
    return;
  }
  history.add(arena, record.by(lanes), access.offsets, access.size, barrier, opposed_by,
              [&](const Cells& cells, unsigned cell, unsigned lane, unsigned skip) {
                check({access, record.by(lane_bit(lane)), cells, cell, skip});
              });
}

void RaceDetector::check(const Visit& visit) {
  const Action action = visit.record.action;
  for (const Role role : {kStore, kStrongStore, kLoad, kStrongLoad}) {
    if (role == kLoad && !action.writes()) return;
    const Record* latest = visit.cells.latest[role];
    if (latest == nullptr || latest[visit.cell].lanes == 0) continue;
    compare(visit, latest[visit.cell]);
    if (const Record* rival = visit.cells.rival[role]) compare(visit, rival[visit.cell]);
  }
}

void RaceDetector::compare(const Visit& visit, const Record& earlier) {
  const LaneMask racing = unordered(visit, earlier);
  if (racing == 0) return;
  const auto pair = std::uint64_t{earlier.action.bits()} << 32 | visit.record.action.bits();
  if (const auto known = pairs_.find(pair); known != pairs_.end()) {
    races_[known->second].within_warp &= earlier.warp == visit.record.warp;
    return;
  }
  if (is_harmless(visit, earlier)) return;
  if (is_fork_) throw Reschedule{};
  pairs_.emplace(pair, races_.size());
  const unsigned lane = first_lane(visit.record.lanes);
  Race& race = races_.emplace_back(earlier.by(lane_bit(first_lane(racing))), visit.record,
                                   element_of(visit.access, lane));
  race.many_writers =
      visit.record.action.writes() && std::popcount(lanes_at(visit.access, lane)) > 1;
  race.lacks_acquire =
      locks_.has_cut_short() || order_.unordered(earlier, visit.access.warp, lane, false) == 0;
  race.after_atomics = has_global_atomics_;
}

LaneMask RaceDetector::unordered(const Visit& visit, const Record& earlier) const {
  // Atomics, and volatile loads, go to memory itself after the signal that they depend on.
  const Action now = visit.record.action;
  const bool needs_acquire = !now.is_strong() || (now.writes() && now.has(Action::kVolatile));
  return order_.unordered(earlier, visit.access.warp, first_lane(visit.record.lanes),
                          needs_acquire);
}

bool RaceDetector::is_harmless(const Visit& visit, const Record& earlier) const {
  const Action now = visit.record.action, then = earlier.action;
  const auto either = [&](std::uint32_t trait) { return now.has(trait) || then.has(trait); };
  const bool two_stores = now.writes() && then.writes() && !either(Action::kUpdate);
  if (is_received_signal(visit, earlier)) return true;
  if (either(Action::kCopy | Action::kProduct) && !two_stores) return false;
  if (now.is_strong() && then.is_strong()) {
    if (either(Action::kBlockScope) && block_of(earlier.warp) != block_of(visit.record.warp)) {
      return false;
    }
    // Whether a volatile load or an exchange was a poll is settled later.
    if (now.writes() != then.writes()) return !(now.writes() ? then : now).has(Action::kVolatile);
    if (!now.writes() || !either(Action::kVolatile) || either(Action::kInspects)) return true;
    if (now.has(Action::kVolatile) && follows_own_atomic(visit)) return true;
  }
  if (two_stores) return stores_same_value(visit);

  // Threads that all store one value may each read it back, while others still store it.
  const Action write = now.writes() ? now : then, read = now.writes() ? then : now;
  if (write.role() != kStore || read.role() != kLoad || visit.cells.latest[kStore] == nullptr) {
    return false;
  }
  const Record& store = visit.cells.latest[kStore][visit.cell];
  const LaneMask racing = unordered(visit, store);
  return now.writes() ? racing != 0 && stores_same_value(visit) : racing != store.lanes;
}

// Atomics on one word take turns, so whoever made the latest comes after all the others.
bool RaceDetector::follows_own_atomic(const Visit& visit) const {
  const Record& latest = visit.cells.latest[kStrongStore][visit.cell];
  return latest.action.has(Action::kUpdate) && unordered(visit, latest) != latest.lanes;
}

// A flag, a lock or a counter, as opposed to the data that those guard.
bool RaceDetector::is_signal_word(const Visit& visit) const {
  for (const auto* planes : {&visit.cells.latest, &visit.cells.rival}) {
    for (const Role role : {kStrongLoad, kStrongStore}) {
      const Record* records = (*planes)[role];
      if (records == nullptr || records[visit.cell].lanes == 0) continue;
      if (!records[visit.cell].action.has(Action::kVolatile)) return true;
    }
  }
  return volatile_uses_.is_polled(visit.access, first_lane(visit.record.lanes));
}

// A signal comes after its fence, so no clock covers the signal itself. Yet the last block may
// reset the counter that told it so.
bool RaceDetector::is_received_signal(const Visit& visit, const Record& earlier) const {
  return earlier.action.has(Action::kFenced) &&
         (visit.access.space == Space::global || visit.record.action.is_strong()) &&
         is_signal_word(visit) &&
         order_.has_heard_from(earlier, visit.access.warp, first_lane(visit.record.lanes));
}

bool RaceDetector::stores_same_value(const Visit& visit) {
  const MemoryAccess& access = visit.access;
  const unsigned lane = first_lane(visit.record.lanes);
  // Memory does not yet hold what the lower lanes of this same instruction store.
  const unsigned first = first_lane(lanes_at(access, lane));
  const std::byte* before =
      first < lane ? access.values + first * access.size : access.memory + access.offsets[lane];
  const std::byte* after = access.values + lane * access.size;
  return std::memcmp(before + visit.skip, after + visit.skip, 1U << visit.cells.width_log2) == 0;
}

bool RaceDetector::is_excused(const LaunchView& launch, const Race& race) const {
  const Action read = race.here.action, write = race.there.action;
  if (read.has(Action::kExchange) && write.has(Action::kVolatile)) {
    return volatile_uses_.is_poll(read.site());
  }
  if (read.writes() || !write.is_strong()) return false;
  if (read.has(Action::kVolatile)) return !volatile_uses_.fetches_data(read.site());
  return read.role() == kLoad && !write.has(Action::kVolatile) &&
         peeks_.is_peek(launch, read.site());
}

}  // namespace warpbook::sim
