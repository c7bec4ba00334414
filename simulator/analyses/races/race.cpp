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

const char* access_of(const Action& action) {
  if (action.has(Action::kUpdate)) return "update";
  if (action.has(Action::kLands)) return "copy-to";
  if (action.has(Action::kCopy)) return action.writes() ? "copy-to" : "copy-from";
  if (action.has(Action::kProduct)) return "multiply";
  const bool atomic = action.is_strong() && !action.has(Action::kVolatile);
  if (action.writes()) return atomic ? "atomic-write" : "write";
  return atomic ? "atomic-read" : "read";
}

const char* advice(const Race& race, bool same_line) {
  const Action here = race.here.action, there = race.there.action;
  const bool same_block = block_of(race.here.warp) == block_of(race.there.warp);
  const auto either = [&](std::uint32_t trait) { return here.has(trait) || there.has(trait); };
  const bool in_shared = race.element.space == Space::shared;
  if (in_shared && !same_block && either(Action::kCopy)) return "async-advice-whole-cluster";
  if (in_shared && here.has(Action::kProduct)) return "race-advice-product";
  if (in_shared && here.has(Action::kCopy) && !here.writes()) return "race-advice-copy-out";
  if (in_shared && either(Action::kCopy)) return "race-advice-copy-in";
  if (in_shared && !same_block) return "race-advice-cluster";
  if (either(Action::kLands) && !here.writes()) return "race-advice-wait-then-barrier";
  if (race.lacks_acquire) return "race-advice-acquire";
  if (here.is_strong() && there.is_strong() && either(Action::kBlockScope) && !same_block) {
    return "race-advice-device-scope";
  }
  if (either(Action::kVolatile) && here.writes() && (!in_shared || either(Action::kUpdate))) {
    return "race-advice-volatile-store";
  }
  if (either(Action::kVolatile) && in_shared) return "race-advice-volatile";
  if (either(Action::kUpdate)) {
    return same_block && in_shared ? "race-advice-barrier-after-atomics"
                                   : "race-advice-only-atomics";
  }
  if (here.writes()) return "race-advice-one-writer";
  if (race.many_writers) return "race-advice-lost-updates";
  if (same_line && race.after_atomics && race.element.space == Space::global) {
    return "race-advice-release";
  }
  if (race.within_warp && (in_shared || !same_line)) return "race-advice-syncwarp";
  if (same_line) return in_shared ? "race-advice-barrier-each-round" : "race-advice-second-buffer";
  return same_block ? "race-advice-barrier" : "race-advice-across-blocks";
}

Finding finding_for(const LaunchView& launch, const Race& race) {
  const auto thread = [&](const Record& record) {
    return name_thread(launch, block_of(record.warp),
                       record.warp % kMaxWarpsPerBlock * kWarpSize + first_lane(record.lanes));
  };
  const SourceLine& here = launch.site(race.here.action.site()).source;
  const SourceLine& there = launch.site(race.there.action.site()).source;
  const Message message{reading(race.here.action) == 0 ? "race-two-writes" : "race-read-and-write",
                        {{"thread", thread(race.here)},
                         {"access", access_of(race.here.action)},
                         {"target", name_element(launch, race.element)},
                         {"other", thread(race.there)},
                         {"other_access", access_of(race.there.action)},
                         {"place", with_line({"name-place"}, there)}}};
  return race_at(here, there, message, {advice(race, here == there)});
}

}  // namespace

Race::Race(const Record& earlier, const Record& later, const Element& where)
    : here(later), there(earlier), element(where), within_warp(earlier.warp == later.warp) {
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
      // In a block of one warp, that is no sign that the code is meant for one warp only.
      race.within_warp =
          launch.block.volume() > kWarpSize && std::ranges::all_of(races, &Race::within_warp);
      findings.add(finding_for(launch, race));
    }
  }
}

}  // namespace warpbook::sim
