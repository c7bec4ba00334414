// How lanes meet at a collective instruction. What they then compute is in collectives.cpp.
#include <bit>
#include <utility>
#include <vector>

#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/synchronisation/collectives.hpp"

namespace warpbook::sim {
namespace {

Collective collective_of(const LaneGroup& group) { return group.last().details_as<Collective>(); }

// A lane that its own mask leaves out has been reported, and goes on as if it were in it.
LaneMask partners_of(const Warp& warp, const LaneGroup& group, unsigned lane) {
  const LaneMask mask = group.frame->registers.row<LaneMask>(group.last().operands.back())[lane];
  return (mask & warp.alive()) | lane_bit(lane);
}

LaneMask lanes_with_partners_in(const Warp& warp, const LaneGroup& group, LaneMask present) {
  return group.lanes & present & lanes_where([&](unsigned lane) {
           return (partners_of(warp, group, lane) & ~present) == 0;
         });
}

void announce_results(Warp& warp, const LaneGroup& group, const Exchange& exchange) {
  const Instruction& instruction = group.last();
  const std::span<const Operand> sources = instruction.sources(), results = instruction.results();
  if (!exchange.shuffles) {
    warp.announce_step(*group.frame, instruction, group.lanes, Step::Kind::compute, sources,
                       results);
  } else {
    warp.announce_step(*group.frame, instruction, group.lanes, Step::Kind::shuffle,
                       sources.first(1), results.first(1), exchange.source_lanes.data());
    warp.announce_step(*group.frame, instruction, group.lanes, Step::Kind::compute,
                       sources.subspan(1), results.subspan(1));
  }
  if (const LaneMask undefined = exchange.undefined & group.lanes) {
    warp.launch.announce(&Observer::on_undefined_shuffle, warp, *instruction.site, undefined,
                         group.frame->id_of(results[0]), exchange.source_lanes.data());
  }
}

void complete(Warp& warp, std::span<const LaneGroup> present) {
  Exchange exchange;
  for (const LaneGroup& group : present) {
    exchange.lanes |= group.lanes;
    const std::span<const Operand> sources = group.last().sources();
    for_each_lane(group.lanes, [&](unsigned lane) {
      exchange.partners[lane] = partners_of(warp, group, lane);
      for (std::size_t i = 0; i + 1 < sources.size(); ++i) {
        exchange.sources[i][lane] = group.frame->registers.get(sources[i], lane);
      }
    });
  }
  const Collective collective = collective_of(present[0]);
  // Tiles of a warp that meet at the same time, each with its own mask, do not meet each other.
  for (LaneMask left = exchange.lanes; left != 0;) {
    const LaneMask group = exchange.partners[first_lane(left)] & exchange.lanes;
    warp.launch.announce(collective ? &Observer::on_warp_exchange : &Observer::on_warp_sync, warp,
                         group);
    left &= ~group;
  }
  if (!collective) return;
  for_each_lane(exchange.lanes, [&](unsigned lane) { collective(exchange, lane); });
  for (const LaneGroup& group : present) {
    announce_results(warp, group, exchange);
    const std::span<const Operand> results = group.last().results();
    for (std::size_t i = 0; i < results.size(); ++i) {
      for_each_lane(group.lanes, [&](unsigned lane) {
        group.frame->registers.set(results[i], lane, exchange.results[i][lane]);
      });
    }
  }
}

// For lanes that make one call together and need no others.
void check_masks_agree(Execution& execution, const Instruction& instruction) {
  const LaneMask* masks = execution.row<LaneMask>(instruction.operands.back());
  for (LaneMask left = execution.lanes; left != 0;) {
    const unsigned lane = first_lane(left);
    const LaneMask named = masks[lane] & execution.lanes;
    const LaneMask differing = named & lanes_where([&](unsigned other) {
                                 return (masks[other] & execution.lanes) != named;
                               });
    if (differing != 0) {
      const unsigned other = first_lane(differing);
      execution.warp.report(
          FindingKind::barrier_divergence, *instruction.site, lane,
          {"barrier-masks-differ",
           {{"mask", masks[lane]}, {"lane", other}, {"other_mask", masks[other]}}},
          {"barrier-advice-same-mask"});
      return;
    }
    left &= ~(named | lane_bit(lane));
  }
}

void check_masks(Execution& execution, const Instruction& instruction) {
  const LaneMask* masks = execution.row<LaneMask>(instruction.operands.back());
  const LaneMask left_out = execution.lanes & lanes_where([masks](unsigned lane) {
                              return (masks[lane] >> lane & 1) == 0;
                            });
  if (left_out == 0) return;
  const unsigned lane = first_lane(left_out);
  execution.warp.report(FindingKind::barrier_divergence, *instruction.site, lane,
                        {"barrier-mask-lacks-caller", {{"mask", masks[lane]}, {"lane", lane}}},
                        {"barrier-advice-name-callers"});
}

bool waits_at(const LaneGroup& group, Collective collective) {
  return group.state == LaneGroup::State::at_collective && collective_of(group) == collective;
}

// The largest set of lanes waiting at `collective` that need no lane outside it.
LaneMask lanes_ready(const Warp& warp, Collective collective) {
  LaneMask ready = 0;
  for (const LaneGroup& group : warp.lane_groups)
    ready |= waits_at(group, collective) ? group.lanes : 0;
  for (LaneMask before = 0; before != ready && ready != 0;) {
    before = std::exchange(ready, 0);
    for (const LaneGroup& group : warp.lane_groups) {
      if (waits_at(group, collective)) ready |= lanes_with_partners_in(warp, group, before);
    }
  }
  return ready;
}

}  // namespace

void meet(Execution& execution, const Instruction& instruction) {
  check_masks(execution, instruction);
  Warp& warp = execution.warp;
  const LaneGroup running{&warp.frame(), &instruction + 1, execution.lanes};
  if (lanes_with_partners_in(warp, running, running.lanes) == running.lanes) {
    check_masks_agree(execution, instruction);
    complete(warp, {&running, 1});
  } else {
    warp.wait(LaneGroup::State::at_collective);
  }
}

bool meets_as_whole_warp(Execution& execution, const Instruction& instruction) {
  const LaneMask* masks = execution.row<LaneMask>(instruction.operands.back());
  LaneMask named = execution.lanes;
  for (unsigned lane = 0; lane < kWarpSize; ++lane) named &= masks[lane];
  if (named != kAllLanes || execution.warp.traced != 0) return false;
  const bool exchanges = instruction.details_as<Collective>() != nullptr;
  execution.warp.launch.announce(exchanges ? &Observer::on_warp_exchange : &Observer::on_warp_sync,
                                 execution.warp, kAllLanes);
  return true;
}

void run_warp_barrier(Execution& execution, const Instruction& instruction) {
  if (!meets_as_whole_warp(execution, instruction)) meet(execution, instruction);
}

void check_shuffle_width(Execution& execution, const Instruction& instruction) {
  // The intrinsics put 32 - width here. Any other bits are a choice made in hand-written PTX.
  const unsigned lane = first_lane(execution.lanes);
  const unsigned width = kWarpSize - (execution.get(instruction.sources()[2], lane) >> 8 & 31);
  if (!std::has_single_bit(width) && instruction.site->in_library) {
    execution.warp.report(FindingKind::barrier_divergence, *instruction.site, lane,
                          {"barrier-shuffle-width"}, {"barrier-advice-shuffle-width"});
  }
}

void release_collectives(Warp& warp) {
  for (std::size_t i = 0; i < warp.lane_groups.size(); ++i) {
    if (warp.lane_groups[i].state != LaneGroup::State::at_collective) continue;
    const LaneMask ready = lanes_ready(warp, collective_of(warp.lane_groups[i]));
    if (ready == 0) continue;
    std::vector<LaneGroup> released;
    for (const LaneGroup& group : warp.lane_groups) {
      if (group.lanes & ready) released.push_back({group.frame, group.next, group.lanes & ready});
    }
    complete(warp, released);
    for (LaneGroup& group : warp.lane_groups) group.lanes &= ~ready;
    std::erase_if(warp.lane_groups, [](const LaneGroup& group) { return group.lanes == 0; });
    warp.lane_groups.insert(warp.lane_groups.end(), released.begin(), released.end());
    return release_collectives(warp);
  }
}

}  // namespace warpbook::sim
