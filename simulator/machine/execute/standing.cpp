#include "machine/execute/standing.hpp"

#include <algorithm>

#include "machine/wording.hpp"

namespace warpbook::sim {
namespace {

constexpr std::size_t kMaxGroups = 6;

std::string activity(LaneGroup::State state, bool plural) {
  if (state == LaneGroup::State::ready)
    return plural ? "are still running at" : "is still running at";
  const std::string wait = plural ? "wait" : "waits";
  if (state == LaneGroup::State::at_barrier) return wait + " at the barrier at";
  return wait + " for the other lanes in the mask of the warp operation at";
}

}  // namespace

void Standing::add(const Warp& warp) {
  for (const LaneGroup& lane_group : warp.lane_groups) {
    const unsigned lane = first_lane(lane_group.lanes);
    const Instruction& at =
        lane_group.state == LaneGroup::State::ready ? *lane_group.next : lane_group.last();
    const SourceLine& source = warp.user_site(*at.site, lane).source;
    const std::uint32_t thread = warp.index * kWarpSize + lane;
    auto group = std::find_if(groups_.begin(), groups_.end(), [&](const Group& known) {
      return known.state == lane_group.state && known.source == source;
    });
    if (group == groups_.end()) group = groups_.insert(group, {lane_group.state, source, thread});
    group->first_thread = std::min(group->first_thread, thread);
    group->threads += std::popcount(lane_group.lanes);
  }
}

SourceLine Standing::where() const {
  using enum LaneGroup::State;
  for (const LaneGroup::State state : {ready, at_collective, at_barrier}) {
    for (const Group& group : groups_) {
      if (group.state == state) return group.source;
    }
  }
  return {};
}

std::string Standing::describe(const LaunchView& launch, std::uint64_t block,
                               std::uint32_t exited) const {
  std::string text = "In block " + wording::position(launch.grid, block);
  for (std::size_t i = 0; i < std::min(groups_.size(), kMaxGroups); ++i) {
    const Group& group = groups_[i];
    text +=
        (i == 0 ? ", thread " : "; thread ") + wording::position(launch.block, group.first_thread);
    if (group.threads > 1) text += " and " + wording::count(group.threads - 1, "other");
    text += " " + activity(group.state, group.threads > 1) + " " + wording::place(group.source);
  }
  if (groups_.size() > kMaxGroups) text += "; more stand elsewhere";
  if (exited != 0) {
    text += "; " + wording::count(exited, "thread") + (exited == 1 ? " has" : " have") + " exited";
  }
  if (std::ranges::count(groups_, LaneGroup::State::at_collective, &Group::state) != 0) {
    text +=
        ". Every lane that a mask names must make the call, and all 32 for a matrix operation: "
        "move the call out of the branch or loop that some of them skip";
  }
  return text + ".";
}

}  // namespace warpbook::sim
