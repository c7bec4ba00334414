#include "machine/execute/standing.hpp"

#include <algorithm>

#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

constexpr std::size_t kMaxGroups = 6;

const char* activity(LaneGroup::State state) {
  if (state == LaneGroup::State::ready) return "stop-group-running";
  return state == LaneGroup::State::at_barrier ? "stop-group-at-barrier" : "stop-group-at-mask";
}

}  // namespace

void Standing::add(const Warp& warp) {
  for (const LaneGroup& lane_group : warp.lane_groups) {
    const unsigned lane = first_lane(lane_group.lanes);
    const Instruction& at =
        lane_group.state == LaneGroup::State::ready ? *lane_group.next : lane_group.last();
    const bool awaits_phase =
        lane_group.state == LaneGroup::State::ready && (warp.awaited.lanes & lane_bit(lane)) != 0;
    const SourceLine& source =
        (awaits_phase ? *warp.awaited.site : warp.user_site(*at.site, lane)).source;
    const std::uint32_t thread = warp.index * kWarpSize + lane;
    auto group = std::find_if(groups_.begin(), groups_.end(), [&](const Group& known) {
      return known.state == lane_group.state && known.source == source;
    });
    if (group == groups_.end()) group = groups_.insert(group, {lane_group.state, source, thread});
    group->first_thread = std::min(group->first_thread, thread);
    if (awaits_phase) group->awaited = warp.awaited.barrier;
    group->threads += std::popcount(lane_group.lanes);
  }
}

SourceLine Standing::where() const {
  using enum LaneGroup::State;
  for (const Group& group : groups_) {
    if (group.awaited && group.awaited->pending_bytes != 0) return group.source;
  }
  for (const LaneGroup::State state : {ready, at_collective, at_barrier}) {
    for (const Group& group : groups_) {
      if (group.state == state) return group.source;
    }
  }
  return {};
}

Message Standing::describe(const LaunchView& launch, const Group& group) {
  Message clause{group.awaited ? "stop-group-at-mbarrier" : activity(group.state),
                 {{"thread", name_position(launch.block, group.first_thread)},
                  {"others", group.threads - 1},
                  {"place", with_line({"name-line"}, group.source)}}};
  if (!group.awaited) return clause;
  const std::int64_t bytes = group.awaited->pending_bytes;
  const std::int64_t pending = group.awaited->pending;
  const Message lack{pending < 0 ? "stop-phase-has-spare-arrivals"
                     : bytes > 0 ? "stop-phase-lacks-bytes"
                     : bytes < 0 ? "stop-phase-has-spare-bytes"
                                 : "stop-phase-lacks-arrivals",
                     {{"bytes", std::abs(bytes)},
                      {"pending", std::abs(pending)},
                      {"expected", std::int64_t{group.awaited->expected}}}};
  return with(clause, {{"parity", std::uint64_t{group.awaited->phase}}, {"lack", lack}});
}

Message Standing::describe(const LaunchView& launch, std::uint64_t block,
                           std::uint32_t exited) const {
  std::vector<Message> clauses;
  for (const Group& group : std::span(groups_).first(std::min(groups_.size(), kMaxGroups))) {
    clauses.push_back(describe(launch, group));
  }
  if (groups_.size() > kMaxGroups) clauses.push_back({"stop-group-elsewhere"});
  if (exited != 0) clauses.push_back({"stop-group-exited", {{"threads", exited}}});
  const bool at_mask =
      std::ranges::count(groups_, LaneGroup::State::at_collective, &Group::state) != 0;
  const char* conclusion = at_mask ? "stop-standing-at-mask" : "stop-standing";
  const auto awaits = [](const Group& group) { return group.awaited.has_value(); };
  const auto miscounts = [](const Group& group) {
    return group.awaited && group.awaited->pending_bytes != 0;
  };
  if (std::ranges::any_of(groups_, awaits)) conclusion = "stop-standing-at-phase";
  if (std::ranges::any_of(groups_, miscounts)) conclusion = "stop-standing-at-bytes";
  const auto overruns = [](const Group& group) {
    return group.awaited && group.awaited->pending < 0;
  };
  if (std::ranges::any_of(groups_, overruns)) conclusion = "stop-standing-at-arrivals";
  return {conclusion,
          {{"block", name_position(launch.grid, block)}, {"groups", joined(clauses, "clauses")}}};
}

}  // namespace warpbook::sim
