#include "machine/execute/sampled_schedule.hpp"

#include <set>

#include "machine/execute/cluster.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

// In Launch::effort: about a fifth of a second, and about a second.
constexpr std::uint64_t kEnoughEffort = 1 << 24, kMostEffort = 1 << 27;
// It takes two pairs to tell what blocks have in common.
constexpr std::uint64_t kFewestSampled = 4;
constexpr unsigned kTurnsOfAWait = 64;

}  // namespace

std::optional<LaunchOutcome> run_sample(Launch& launch) {
  LaunchOutcome outcome;
  const Routine& routine = launch.program.routine(launch.loaded.symbol);
  Cluster cluster(launch, 0);
  std::set<std::uint64_t> started;
  try {
    for (std::uint64_t turn = 0; turn < launch.sample.size(); ++turn) {
      if (launch.effort > (turn < kFewestSampled ? kMostEffort : kEnoughEffort)) break;
      const std::uint64_t index = Cluster::index_of(launch, launch.sample[turn]);
      if (!started.insert(index).second) continue;
      cluster.start(index, routine);
      const std::uint64_t deadline = launch.effort + kMostEffort;
      for (unsigned turns_waited = 0; cluster.running() && launch.effort < deadline;) {
        const std::uint64_t progress = launch.progress, spins = launch.spins;
        cluster.run();
        turns_waited = launch.spins != spins && launch.progress == progress ? turns_waited + 1 : 0;
        if (turns_waited == kTurnsOfAWait) return std::nullopt;
      }
    }
  } catch (LaunchOutcome& early_end) {
    outcome = std::move(early_end);
  }
  launch.contribute_to(outcome);
  return outcome;
}

}  // namespace warpbook::sim
