#include "analyses/races/race.hpp"

#include <algorithm>
#include <set>

namespace warpbook::sim {
namespace {

// A load reads more than an atomic update does, and that more than a store.
int reading(const Action& action) {
  if (!action.writes()) return 2;
  return action.has(Action::kUpdate) ? 1 : 0;
}

std::string verb(const Action& action) {
  if (action.has(Action::kUpdate)) return "atomically updates";
  const bool atomic = action.is_strong() && !action.has(Action::kVolatile);
  return std::string(atomic ? "atomically " : "") + (action.writes() ? "writes" : "reads");
}

const char* advice(const Race& race, bool same_line) {
  const Action here = race.here.action, there = race.there.action;
  const bool same_block = block_of(race.here.warp) == block_of(race.there.warp);
  const auto either = [&](std::uint32_t trait) { return here.has(trait) || there.has(trait); };
  if (race.lacks_acquire) {
    return "The reader has seen the lock or flag, but may still get old data: put __threadfence() "
           "after the atomic that takes it, or give that atomic memory_order_acquire or "
           "memory_order_acq_rel.";
  }
  if (here.is_strong() && there.is_strong() && either(Action::kBlockScope) && !same_block) {
    return "An atomic of block scope is atomic only within its block: use the form without _block, "
           "or thread_scope_device.";
  }
  if (either(Action::kVolatile) && race.element.space == Space::shared) {
    return "volatile does not make threads wait for each other, even within a warp: put "
           "__syncwarp() or __syncthreads() between each read and the write, or use an atomic.";
  }
  if (either(Action::kUpdate)) {
    return same_block && race.element.space == Space::shared
               ? "Put __syncthreads() between the atomic updates and the plain access."
               : "While threads update a value atomically, nothing may read or write it plainly: "
                 "set it before the launch, and read it afterwards or use what the atomic returns.";
  }
  if (here.writes()) {
    return "Give each thread an element of its own (check the index), or let only one thread "
           "write, or combine the values with an atomic such as atomicAdd or atomicMax.";
  }
  if (race.many_writers) {
    return "Threads that read, change and write one value overwrite each other's updates. If "
           "each should have an element of its own, check the index and the step. If they must "
           "share one, use an atomic such as atomicAdd, or a lock with __threadfence() on both "
           "sides.";
  }
  if (same_line && race.after_atomics && race.element.space == Space::global) {
    return "If an atomic hands this element over, it must release the write and acquire it: give "
           "it memory_order_acq_rel, or put __threadfence() on both sides of it. Otherwise read "
           "from one buffer and write to a second.";
  }
  if (same_line) {
    return race.element.space == Space::shared
               ? "Put __syncthreads() between each round of writes and the next round of reads; if "
                 "one round reads what it also writes, read into a variable and synchronise first."
               : "A thread cannot know whether another has updated its element yet: read from one "
                 "buffer and write to a second.";
  }
  return same_block ? "Put __syncthreads() between the write and the read, where every thread of "
                      "the block reaches it; in a loop, the next round's write needs one too."
                    : "__syncthreads() cannot make blocks wait for each other: write to a second "
                      "buffer, split the work into two launches, or put __threadfence() between "
                      "the write and the flag or lock that announces it.";
}

Finding finding_for(const LaunchView& launch, const Race& race) {
  const auto thread = [&](const Record& record) {
    return name_thread(launch, block_of(record.warp),
                       record.warp % kMaxWarpsPerBlock * kWarpSize + first_lane(record.lanes));
  };
  const SourceLine& here = launch.site(race.here.action.site()).source;
  const SourceLine& there = launch.site(race.there.action.site()).source;
  const bool plain_writes = reading(race.here.action) == 0;
  std::string message = capitalised(thread(race.here));
  message += " " + verb(race.here.action) + " " + name_element(launch, race.element) + ", and ";
  message += thread(race.there) + " " + verb(race.there.action);
  message += plain_writes ? " a different value to it " : " it ";
  message += name_place(there) + ". Nothing makes one wait for the other, so the result depends ";
  message += "on which comes first.";
  Finding finding{
      FindingKind::race, Severity::error, here, message, advice(race, here == there), there};
  if (here.line == 0) finding.where = there;
  if (here.line == 0 || there.line == 0) finding.related.reset();
  return finding;
}

}  // namespace

Race::Race(const Record& earlier, const Record& later, const Element& where)
    : here(later), there(earlier), element(where) {
  if (reading(earlier.action) > reading(later.action)) std::swap(here, there);
}

void report_races(const LaunchView& launch, std::span<const Race> races, FindingSink& findings) {
  std::set<SourceLine> reported, involved;
  for (const bool reads : {true, false}) {
    for (Race race : races) {
      if ((reading(race.here.action) != 0) != reads) continue;
      const SourceLine& here = launch.site(race.here.action.site()).source;
      const SourceLine& there = launch.site(race.there.action.site()).source;
      if (here.line == 0 && there.line == 0) continue;  // A library's own business.
      if (!reads && involved.contains(here) && involved.contains(there)) continue;
      involved.insert({here, there});
      if (!reported.insert(here).second) continue;
      race.many_writers |= std::ranges::any_of(races, [&](const Race& other) {
        return other.here.action == race.there.action && other.there.action == race.there.action;
      });
      findings.add(finding_for(launch, race));
    }
  }
}

}  // namespace warpbook::sim
