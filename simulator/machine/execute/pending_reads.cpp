#include "machine/execute/pending_reads.hpp"

#include <utility>

#include "machine/execute/launch.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/execute/warp.hpp"

namespace warpbook::sim {
namespace {

void announce_read(Warp& warp, const PendingReads::Read& read, const Operand& carrier) {
  const AccessForm form{
      .space = ptx::StateSpace::shared, .size = AsyncOperation::kChunkBytes, .agent = read.agent};
  PerLane<std::uint64_t> addresses{};
  for (auto next = read.addresses.begin(); next != read.addresses.end();) {
    LaneMask lanes = 0;
    for_each_lane(read.lanes, [&](unsigned lane) {
      if (next == read.addresses.end()) return;
      addresses[lane] = *next++;
      lanes |= lane_bit(lane);
    });
    reach(warp, {form, *read.site, lanes, addresses, {}, {&carrier, 1}});
  }
}

}  // namespace

void PendingReads::add(Read read) {
  read.group = open_group(read.agent)[first_lane(read.lanes)];
  reads_.push_back(std::move(read));
}

void PendingReads::commit(Agent agent, LaneMask lanes) {
  for_each_lane(lanes, [&](unsigned lane) { ++open_group(agent)[lane]; });
}

void PendingReads::wait(Execution& execution, Agent agent, std::uint64_t spared,
                        const Operand& carrier) {
  Warp& warp = execution.warp;
  std::erase_if(reads_, [&](const Read& read) {
    const unsigned lane = first_lane(read.lanes);
    const bool is_due = read.agent == agent && (execution.lanes & lane_bit(lane)) != 0 &&
                        open_group(agent)[lane] - read.group > spared;
    if (!is_due) return false;
    announce_read(warp, read, carrier);
    warp.launch.announce(&Observer::on_async_end, warp, read.id);
    return true;
  });
}

}  // namespace warpbook::sim
