#include "machine/speculation/speculation.hpp"

#include <algorithm>
#include <utility>

#include "machine/speculation/attempt.hpp"

namespace warpbook::sim {
namespace {

// Below both of these, an attempt costs more than it saves.
constexpr std::uint64_t kFewestThreads = 1024, kFewestBytes = 1 << 20;
constexpr unsigned kMostUnexpectedWrites = 16;

Schedule first_schedule(const Launch& launch, bool is_first_launch) {
  const LaunchConfig& config = launch.config;
  const bool is_small = config.grid.volume() * config.block.volume() < kFewestThreads &&
                        launch.machine.memory.bytes() < kFewestBytes;
  if (is_small || config.cooperative || config.interleaved) return Schedule::exact;
  const bool can_pack = config.block.volume() * config.cluster.volume() == 1 &&
                        launch.shared_bytes == 0 && config.sampling == Sampling::none;
  if (can_pack) return Schedule::packed;
  // All that is left to gain then is the reuse of a launch, and most kernels have only one.
  const bool gains =
      config.cores > 1 || std::ranges::any_of(launch.observers, &Observer::is_quicker_forked);
  return gains || !is_first_launch ? Schedule::parallel : Schedule::exact;
}

}  // namespace

std::optional<LaunchOutcome> speculate(Launch& launch, Precedent& precedent) {
  ExpectedWrites& writes = precedent.writes;
  std::erase_if(writes.buffers, [](const Allocation* buffer) { return buffer->freed; });
  const Schedule first = first_schedule(launch, !std::exchange(precedent.was_launched, true));
  for (unsigned unexpected_writes = 0;;) {
    const Schedule schedule = std::max(first, precedent.schedule);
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
