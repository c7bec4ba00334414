#include "machine/execute/block.hpp"

#include <algorithm>

#include "machine/address_space.hpp"
#include "machine/execute/cluster.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/launch.hpp"
#include "machine/instructions/synchronisation/barriers.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

// Enough for the steps of a hand-over. Beyond that, a block may just be counting.
constexpr unsigned kMostTurnsGivenUp = 16;

}  // namespace

Block::Block(Launch& launch, Cluster& parent, std::uint32_t own_rank, std::uint32_t position)
    : cluster(parent),
      rank(own_rank),
      slot(position),
      shared(launch.shared_bytes),
      launch_(launch) {
  for (std::uint32_t warp = 0; warp * kWarpSize < launch.block.volume(); ++warp) {
    turns_.push_back(&warps_.emplace_back(launch, *this, warp));
  }
}

void Block::start(std::uint64_t block_index, const Routine& kernel) {
  index = block_index;
  coordinates = launch_.grid.coordinates(index);
  steps_ = 0;
  turns_given_up_ = 0;
  running_warps_ = warps_.size();
  std::fill(shared.begin(), shared.end(), std::byte{kGarbageByte});
  for_each_lane(barriers_in_use_, [this](unsigned id) { barriers_[id] = {}; });
  barriers_in_use_ = 0;
  launch_.announce(&Observer::on_block_begin, index, slot);
  for (Warp& warp : warps_) warp.start(kernel);
}

std::uint64_t Block::run() {
  const std::uint64_t first_step = steps_, turn_end = launch_.effort + kTurnEffort;
  const unsigned given_up = turns_given_up_;
  while (running() && launch_.effort < turn_end && turns_given_up_ == given_up) {
    const std::uint64_t progress = launch_.progress, spins = launch_.spins;
    bool any_ran = false;
    if (launch_.is_shuffled()) launch_.shuffle(turns_);
    for (Warp* const turn : turns_) {
      Warp& warp = *turn;
      if (!warp.can_run()) continue;
      if (any_ran && launch_.lags()) continue;
      any_ran = true;
      if (launch_.machine.interrupted.load(std::memory_order_relaxed)) {
        stop(LaunchOutcome::End::interrupted, {"stop-kernel-interrupted"});
      }
      const std::uint64_t steps = warp.run();
      steps_ += steps;
      launch_.cycles += steps;
      launch_.effort += steps;
      if (warp.alive() == 0) --running_warps_;
      open_barriers();
      cluster.open_barrier();
      if (running() && steps_ > launch_.config.step_limit) stop_at_step_limit();
    }
    if (!any_ran && waits_for_cluster()) break;
    if (!any_ran) stop_at_barriers();
    if (launch_.spins != spins && launch_.progress == progress)
      break;  // It waits for other blocks.
  }
  if (!running()) launch_.announce(&Observer::on_block_end, index, slot);
  return steps_ - first_step;
}

void Block::note_signal(Warp& warp) {
  if (!launch_.config.interleaved || turns_given_up_ >= kMostTurnsGivenUp) return;
  ++turns_given_up_;
  warp.end_turn();
}

void Block::offer_switch(Warp& warp, const Site& site, unsigned lane) {
  launch_.signals = launch_.signals || warp.user_site(site, lane).source.line != 0;
  if (launch_.config.order == 0) return;
  launch_.require(Schedule::exact);
  if (launch_.chance() % 4 == 0) return;
  ++turns_given_up_;
  warp.end_turn();
}

void Block::arrive(Warp& warp, const Instruction& instruction, LaneMask lanes, unsigned id,
                   std::uint32_t expected, LaneMask votes) {
  Barrier& barrier = barriers_[id];
  barrier.arrivals.push_back({&warp, &warp.user_site(*instruction.site, first_lane(lanes)), lanes});
  barrier.arrived[warp.index] |= lanes;
  barrier.expected = expected;
  barrier.threads += std::popcount(lanes);
  barrier.votes += std::popcount(votes & lanes);
  barriers_in_use_ |= 1U << id;
}

bool Block::is_complete(const Barrier& barrier) const {
  // As on a GPU, a warp counts as 32 threads once all that are left of it have arrived.
  std::size_t full_warps = 0;
  for (const Warp& warp : warps_) {
    const LaneMask arrived = barrier.arrived[warp.index];
    const bool full = (warp.alive() & ~arrived) == 0;
    if (!full && barrier.expected == 0) return false;
    full_warps += full && arrived != 0 ? 1 : 0;
  }
  return full_warps * kWarpSize >= barrier.expected;
}

void Block::open_barriers() {
  for_each_lane(barriers_in_use_, [this](unsigned id) {
    if (is_complete(barriers_[id])) open(id);
  });
}

void Block::open(unsigned id) {
  Barrier& barrier = barriers_[id];
  launch_.announce(&Observer::on_barrier, barrier.arrivals,
                   barrier.expected == 0 ? exited_threads() : 0);
  wake(id, barrier.votes, barrier.threads);
  barrier.arrivals.clear();
  barrier.arrived = {};
  barrier.threads = barrier.votes = 0;
  barriers_in_use_ &= ~(1U << id);
}

void Block::wake(unsigned barrier, std::uint32_t votes, std::uint32_t threads) {
  for (Warp& warp : warps_) {
    for (LaneGroup& group : warp.lane_groups) {
      if (!group.waits_at(barrier)) continue;
      group.state = LaneGroup::State::ready;
      deliver_reduction(warp, group, votes, threads);
    }
  }
}

bool Block::waits_for_cluster() const {
  return launch_.cluster.volume() > 1 && std::ranges::any_of(warps_, [](const Warp& warp) {
           return std::ranges::any_of(warp.lane_groups, [](const LaneGroup& group) {
             return group.waits_at(kClusterBarrier);
           });
         });
}

std::uint32_t Block::exited_threads() const {
  std::uint32_t exited = 0;
  for (const Warp& warp : warps_) exited += std::popcount(warp.lanes & ~warp.alive());
  return exited;
}

void Block::stop_at_barriers() const {
  std::vector<BarrierArrival> arrivals;
  for (const Barrier& barrier : barriers_) {
    arrivals.insert(arrivals.end(), barrier.arrivals.begin(), barrier.arrivals.end());
  }
  if (!arrivals.empty()) launch_.announce(&Observer::on_barrier, arrivals, exited_threads());
  stop(LaunchOutcome::End::deadlock, {"stop-mutual-wait"});
}

const Block& Block::owner_of(std::uint64_t address) const {
  const std::uint64_t block = SharedAddress::of(static_cast<std::uint32_t>(address)).block;
  return block == 0 ? *this : cluster.blocks()[block - 1];
}

Standing Block::standing() const {
  Standing threads;
  for (const Warp& warp : warps_) threads.add(warp);
  return threads;
}

void Block::stop(LaunchOutcome::End end, const Message& why) const {
  const Standing threads = standing();
  throw LaunchOutcome{
      end, threads.where(),
      with(why, {{"kernel", launch_.kernel},
                 {"standing", threads.describe(launch_, index, exited_threads())}})};
}

void Block::stop_at_step_limit() const {
  stop(LaunchOutcome::End::runaway,
       {"stop-runaway", {{"instructions", launch_.config.step_limit}}});
}

std::uint64_t Block::fingerprint() const {
  std::uint64_t hash = 0;
  for (const Warp& warp : warps_) hash = mix(hash, warp.fingerprint());
  return hash;
}

}  // namespace warpbook::sim
