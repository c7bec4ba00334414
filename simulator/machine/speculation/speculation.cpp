#include "machine/speculation/speculation.hpp"

#include <algorithm>

#include "machine/speculation/attempt.hpp"

namespace warpbook::sim {
namespace {

// Below both of these, an attempt costs more than it saves.
constexpr std::uint64_t kFewestThreads = 1024, kFewestBytes = 1 << 20;
constexpr unsigned kMostUnexpectedWrites = 16;

Schedule first_schedule(const Launch& launch) {
  const LaunchConfig& config = launch.config;
  const bool is_small = config.grid.volume() * config.block.volume() < kFewestThreads &&
                        launch.machine.memory.bytes() < kFewestBytes;
  if (is_small || config.cooperative || config.interleaved) return Schedule::exact;
  const bool can_pack = config.block.volume() * config.cluster.volume() == 1 &&
                        launch.shared_bytes == 0 && config.sampling == Sampling::none;
  return can_pack ? Schedule::packed : Schedule::parallel;
}

}  // namespace

std::optional<LaunchOutcome> speculate(Launch& launch, Precedent& precedent) {
  ExpectedWrites& writes = precedent.writes;
  std::erase_if(writes.buffers, [](const Allocation* buffer) { return buffer->freed; });
  for (unsigned unexpected_writes = 0;;) {
    const Schedule schedule = std::max(first_schedule(launch), precedent.schedule);
    if (schedule == Schedule::exact) return std::nullopt;
    try {
      return attempt(launch, schedule, writes);
    } catch (const Reschedule& next) {
      precedent.schedule = next.schedule;
    } catch (const UnexpectedWrite& write) {
      writes.buffers.insert(write.buffer);
      writes.all = ++unexpected_writes == kMostUnexpectedWrites;
    }
  }
}

}  // namespace warpbook::sim
