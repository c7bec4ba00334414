#include "machine/execute/exact_schedule.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <optional>

#include "machine/execute/cluster.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/watchdog.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kBlocksPerMultiprocessor = 32;
constexpr std::uint64_t kInterleavedBlocks = 96;  // Three times what a warp can look at in one go.
constexpr std::uint64_t kShuffledBlocks = 40;
constexpr std::size_t kGridWorkspaceBytes = 8;

void create_grid_workspace(Launch& launch) {
  Allocation* workspace = launch.grid_workspace = launch.machine.memory.allocate(
      {.kind = MemoryKind::grid_barrier, .size = kGridWorkspaceBytes});
  if (!workspace) return;
  std::memset(workspace->data, 0, kGridWorkspaceBytes);
  launch.announce(&Observer::on_host_write, *workspace, std::size_t{0}, kGridWorkspaceBytes);
}

class ResidentClusters {
 public:
  explicit ResidentClusters(Launch& launch)
      : launch_(launch), config_(launch.config), total_(Cluster::count_in(launch)) {}

  void run() {
    const Routine& routine = launch_.program.routine(launch_.loaded.symbol);
    const std::uint64_t together = config_.interleaved  ? kInterleavedBlocks
                                   : config_.order != 0 ? kShuffledBlocks
                                                        : 1;
    std::uint64_t resident = std::min(together, most_resident());
    for (bool unfinished = true; unfinished || next_ < total_;) {
      while (clusters_.size() < resident) clusters_.emplace_back(launch_, clusters_.size());
      const std::uint64_t old_progress = launch_.progress, old_spins = launch_.spins;
      const std::uint64_t old_next = next_;
      std::uint64_t steps = 0;
      bool any_ended = false;
      unfinished = false;
      for (Cluster* const turn : next_turns()) {
        Cluster& cluster = *turn;
        if (!cluster.running()) {
          if (next_ == total_) continue;
          cluster.start(next_++, routine);
        }
        if (!launch_.lags()) steps += cluster.run();
        (cluster.running() ? unfinished : any_ended) = true;
      }
      launch_.announce(&Observer::on_progress, launch_, next_ * size_);
      any_ended ? watchdog_.reset() : watchdog_.look_at(clusters_);
      const bool waiting = launch_.spins != old_spins && !any_ended;
      const bool stalled = waiting && launch_.progress == old_progress && next_ == old_next;
      if (waiting && resident < most_resident() && next_ < total_) {
        if (!needs_more_blocks(stalled)) continue;
        resident = std::min(2 * resident, most_resident());
      } else if (stalled) {
        check_for_deadlock(steps);
        continue;
      }
      stall_ = {};
    }
    warn_of_later_blocks();
  }

 private:
  // Notices when the resident blocks go round in a circle.
  struct Stall {
    std::uint64_t rounds = 0, steps = 0, fingerprint = 0;
  };

  [[nodiscard]] std::uint64_t most_resident() const {
    if (config_.cooperative) return total_;
    const std::uint64_t warps = (config_.block.volume() + kWarpSize - 1) / kWarpSize;
    const std::uint64_t multiprocessors = config_.multiprocessors;
    return std::min({total_, multiprocessors * kBlocksPerMultiprocessor / size_,
                     multiprocessors * kWarpsPerMultiprocessor / warps / size_});
  }

  const std::vector<Cluster*>& next_turns() {
    turns_.clear();
    for (Cluster& cluster : clusters_) turns_.push_back(&cluster);
    if (launch_.is_shuffled()) {
      launch_.shuffle(turns_);
    } else if (config_.interleaved && next_ > 0) {
      std::ranges::reverse(turns_);
    }
    return turns_;
  }

  [[nodiscard]] const Block& first_running() const {
    return std::ranges::find_if(clusters_, &Cluster::running)->first_running();
  }

  // While no memory changes, a state that comes round again will do so for ever. It is compared
  // with that of the last round whose number was a power of two, which finds a circle of any
  // length.
  bool comes_round_again() {
    std::uint64_t fingerprint = 1;
    for (const Cluster& cluster : clusters_) {
      for (const Block& block : cluster.blocks())
        fingerprint = mix(fingerprint, block.fingerprint());
    }
    if (fingerprint == stall_.fingerprint) return true;
    if (std::has_single_bit(stall_.rounds)) stall_.fingerprint = fingerprint;
    return false;
  }

  // Waiting blocks get a few rounds first, to show whether they depend on those that come next.
  bool needs_more_blocks(bool stalled) {
    constexpr std::uint64_t kRoundsOfGrace = 8;
    const bool always_fits = config_.cooperative || total_ * size_ <= config_.multiprocessors;
    if (always_fits || wait_for_later_block_ || ++stall_.rounds > kRoundsOfGrace) return true;
    if (!stalled) stall_.fingerprint = 0;
    if (!comes_round_again()) return false;
    wait_for_later_block_ = first_running().standing().where();
    return true;
  }

  void warn_of_later_blocks() const {
    if (!wait_for_later_block_) return;
    launch_.machine.findings.add(
        {FindingKind::barrier_divergence,
         Severity::warning,
         *wait_for_later_block_,
         {"barrier-later-block", {{"kernel", launch_.kernel}, {"blocks", total_ * size_}}},
         {"barrier-advice-started-blocks"}});
  }

  void check_for_deadlock(std::uint64_t steps) {
    constexpr std::uint64_t kRoundsCompared = 1024;  // Later, hashing would only slow a runaway.
    const Block& first = first_running();
    stall_.steps += steps;
    if (stall_.steps > config_.step_limit) first.stop_at_step_limit();
    if (++stall_.rounds <= kRoundsCompared && comes_round_again()) {
      first.stop(LaunchOutcome::End::deadlock,
                 {next_ < total_ ? "stop-too-many-blocks" : "stop-endless-wait",
                  {{"resident", clusters_.size() * size_}, {"blocks", total_ * size_}}});
    }
  }

  Launch& launch_;
  const LaunchConfig& config_;
  const std::uint64_t total_, size_ = config_.cluster.volume();
  std::deque<Cluster> clusters_;
  std::vector<Cluster*> turns_;
  std::uint64_t next_ = 0;
  Watchdog watchdog_{launch_};
  Stall stall_;
  // Where the resident blocks first could not go on without one that had not started.
  std::optional<SourceLine> wait_for_later_block_;
};

}  // namespace

LaunchOutcome run_exactly(Launch& launch) {
  LaunchOutcome outcome;
  if (launch.config.cooperative) create_grid_workspace(launch);
  try {
    if (launch.block.volume() != 0) ResidentClusters(launch).run();
  } catch (LaunchOutcome& early_end) {  // From Warp::stop or Block::stop.
    outcome = std::move(early_end);
  }
  launch.contribute_to(outcome);
  return outcome;
}

}  // namespace warpbook::sim
