#include "analyses/activity/activity_meter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "analyses/counts/transactions.hpp"
#include "analyses/lanes.hpp"
#include "core/containers.hpp"

namespace warpbook::sim {
namespace {

constexpr double kTagsInAWavefront = 4;
// Shared memory adds floats in a loop: a load, an addition and a compare-and-swap.
constexpr double kWavefrontsOfAFloatAtomic = 3;

bool is_sampled(const WarpView& warp) { return (warp.traced & kSampled) != 0; }

// Each KiB is dealt to two slices of L2, by turns of 256 bytes. Another KiB seldom has the same.
std::uint64_t slice_of(std::uint64_t line) { return line / 8 * 2 + line / 2 % 2; }

double distinct_offsets(const MemoryAccess& access) {
  if (access.uniform) return 1;
  PerLane<std::uint64_t> offsets;
  std::copy_n(access.offsets, kWarpSize, offsets.begin());
  std::ranges::sort(offsets);
  return static_cast<double>(std::ranges::unique(offsets).begin() - offsets.begin());
}

// Lanes take turns even at one word, unless they all add the same constant to it.
double shared_atomic_turns(const MemoryAccess& access) {
  const bool are_counted = access.operation == AtomicOperation::arithmetic &&
                           !works_on_floats(access.site.opcode) && !access.operands.empty() &&
                           access.operands[0] == kNoRegister;
  if (are_counted) return count_wavefronts(access);
  PerLane<std::uint8_t> by_bank{};
  for (const unsigned lane : EachLane{access.lanes})
    ++by_bank[access.offsets[lane] / 4 % kWarpSize];
  return std::ranges::max(by_bank);
}

}  // namespace

std::unique_ptr<Observer> ActivityMeter::fork() {
  auto forked = std::make_unique<ActivityMeter>(hardware_);
  forked->original_ = this;
  return forked;
}

void ActivityMeter::on_launch_begin(const LaunchView& launch) {
  launch_ = &launch;
  blocks_.clear();
  sites_.clear();
  tally_ = {};
}

void ActivityMeter::on_launch_end(const LaunchView& launch) {
  activity_ = nullptr;
  if (launch.sample.size() == 0) return;
  for (std::unique_ptr<SampledBlock>& block : blocks_) {
    tally_.has_unfinished |= block != nullptr;
    retire(block);
  }
  tally_.add_executions(launch.executions());
  if (original_ != nullptr) return original_->tally_.add(tally_);
  activity_ = std::make_shared<KernelActivity>(tally_.scaled_to(launch));
}

void ActivityMeter::on_block_begin(std::uint64_t block, std::uint32_t slot) {
  if (!launch_->sample.contains(block)) return;
  const std::size_t warps = (launch_->block.volume() + kWarpSize - 1) / kWarpSize;
  grown_at(blocks_, slot) = std::make_unique<SampledBlock>(
      SampledBlock{block, BlockCache(hardware_, *launch_),
                   std::vector(warps, Scoreboard(hardware_, launch_->registers))});
}

void ActivityMeter::on_block_end(std::uint64_t /*block*/, std::uint32_t slot) {
  if (slot < blocks_.size()) retire(blocks_[slot]);
}

void ActivityMeter::retire(std::unique_ptr<SampledBlock>& block) {
  if (!block) return;
  CriticalPath longest;
  for (Scoreboard& warp : block->warps) {
    if (const CriticalPath& path = warp.finish(); path.cycles > longest.cycles) longest = path;
  }
  tally_.paths.add(longest, 1);
  tally_.longest_cycles = std::max(tally_.longest_cycles, longest.cycles);
  tally_.footprints.add(block->cache, block->index, launch_->sample.pair_of(block->index));
  tally_.add_queues(block->slices, block->sectors);
  ++tally_.blocks;
  block.reset();
}

ActivityMeter::KnownSite& ActivityMeter::known(const Site& site) {
  KnownSite& entry = grown_at(sites_, site.id);
  if (entry.sum == nullptr) entry = {cost_of(site.opcode), &tally_.instructions[site.id]};
  return entry;
}

void ActivityMeter::on_issue(const Issue& issue) {
  const auto& [cost, sum] = known(issue.site);
  Scoreboard& warp = blocks_[issue.warp.slot]->warps[issue.warp.index];
  if (issue.is_helper) return warp.issue(issue, {}, nullptr);
  ++sum->executions;
  sum->lanes += std::popcount(issue.lanes);
  warp.issue(issue, cost, &sum->waits);
}

void ActivityMeter::on_access(const MemoryAccess& access) {
  if (!is_sampled(access.warp)) return;
  // A call's arguments are on our stack, but in a GPU's registers.
  if (known(access.site).cost.role != InstructionCost::Role::access) return;
  const bool is_global = access.space == Space::global, is_bulk = access.agent != Agent::thread;
  // A bulk copy moves whole lines, each for the piece at its start.
  if (is_bulk && (!is_global || address_of(access, first_lane(access.lanes)) % kLineBytes != 0))
    return;
  Traffic& traffic = tally_.traffic[{access.site.id, access.space, access.kind,
                                     is_global ? access.allocation->id : 0}];
  if (is_global && traffic.requests == 0) tally_.footprints.note_buffer(*access.allocation);
  ++traffic.requests;
  SampledBlock& block = *blocks_[access.warp.slot];
  Scoreboard& warp = block.warps[access.warp.index];
  if (is_bulk) return void(block.cache.add(access, TouchedLines(access), warp.now(), traffic));
  warp.begin(access);
  const Scoreboard::Arrival arrival = is_global ? reach_global(access, traffic)
                                      : access.space == Space::local
                                          ? reach_local(access, traffic)
                                          : reach_on_chip(access, traffic);
  if (access.kind != AccessKind::store) warp.deliver(access.data, arrival);
}

Scoreboard::Arrival ActivityMeter::reach_global(const MemoryAccess& access, Traffic& traffic) {
  SampledBlock& block = *blocks_[access.warp.slot];
  const Scoreboard& warp = block.warps[access.warp.index];
  const TouchedLines touched(access);
  const double bytes_before = traffic.useful_bytes;
  const double arrives = block.cache.add(access, touched, warp.now(), traffic) - warp.now();
  // L1 has the banks of shared memory.
  const double wavefronts =
      std::max<double>(count_wavefronts(access),
                       std::ceil(static_cast<double>(touched.all().size()) / kTagsInAWavefront));
  traffic.wavefronts += wavefronts;
  traffic.ideal_wavefronts += std::ceil((traffic.useful_bytes - bytes_before) / kLineBytes);

  if (access.kind == AccessKind::atomic) queue_up(access, touched);
  return {std::max(arrives, hardware_.l1_cycles) + wavefronts - 1, arrives > hardware_.l1_cycles,
          &traffic.waits};
}

void ActivityMeter::queue_up(const MemoryAccess& atomic, const TouchedLines& touched) {
  SampledBlock& block = *blocks_[atomic.warp.slot];
  const bool has_floats = works_on_floats(atomic.site.opcode);
  // Where ptxas can see that all lanes have one address, it has them combine their integers first.
  const bool is_combined = atomic.uniform && !has_floats &&
                           atomic.operation < AtomicOperation::exchange &&
                           !block.warps[atomic.warp.index].comes_from_memory(atomic.address);
  const auto join = [&](Tally::Queue& queue, double turns) {
    queue = {queue.turns + turns, 1, std::max(queue.site, atomic.site.id)};
  };
  for (const TouchedLines::Line& line : touched.all()) {
    for (unsigned sector = 0; sector < kSectorsInALine; ++sector) {
      const unsigned turns = line.crowds[sector];
      if (turns == 0) continue;
      join(block.slices[slice_of(line.number)], is_combined ? 1 : turns);
      if (has_floats) join(block.sectors[line.number * kSectorsInALine + sector], turns);
    }
  }
}

// Local memory is cached as global memory is, and its stores too go through to L2.
Scoreboard::Arrival ActivityMeter::reach_local(const MemoryAccess& access, Traffic& traffic) {
  if (!launch_->has_local_memory) return {0, false, &traffic.waits};  // ptxas found registers.
  SampledBlock& block = *blocks_[access.warp.slot];
  const double now = block.warps[access.warp.index].now();
  double arrives = 0, wavefronts = 0;
  for (unsigned word = 0; word * 4 < access.size; ++word) {
    const TouchedLines touched = TouchedLines::of_stacks(access, word);
    arrives = std::max(arrives, block.cache.add(access, touched, now, traffic) - now);
    wavefronts += std::ceil(static_cast<double>(touched.all().size()) / kTagsInAWavefront);
    ++traffic.ideal_wavefronts;
  }
  traffic.wavefronts += wavefronts;
  return {std::max(arrives, hardware_.l1_cycles) + wavefronts - 1, arrives > hardware_.l1_cycles,
          &traffic.waits};
}

Scoreboard::Arrival ActivityMeter::reach_on_chip(const MemoryAccess& access, Traffic& traffic) {
  const double words = std::ceil(access.size / 4.0);
  double wavefronts = 0, ideal = 1;
  if (access.space == Space::constant) {
    if (access.uniform) return {0, false, &traffic.waits};
    wavefronts = distinct_offsets(access);
  } else if (const auto more = blocks_[access.warp.slot]->merger.merged_wavefronts(access)) {
    ++known(access.site).sum->merged;
    wavefronts = *more;
    ideal = std::min(wavefronts, 1.0);
  } else if (access.kind != AccessKind::atomic) {
    wavefronts = count_wavefronts(access);
    ideal = std::min(wavefronts, std::ceil(words * std::popcount(access.lanes) / kWarpSize));
  } else if (works_on_floats(access.site.opcode)) {
    ideal = kWavefrontsOfAFloatAtomic;
    wavefronts = ideal * shared_atomic_turns(access);
  } else {
    wavefronts = shared_atomic_turns(access);
  }
  traffic.wavefronts += wavefronts;
  traffic.ideal_wavefronts += ideal;
  return {hardware_.shared_cycles + wavefronts - 1, false, &traffic.waits};
}

void ActivityMeter::on_matrix_product(const WarpView& warp, const Site& site,
                                      std::uint32_t multiply_adds) {
  if (is_sampled(warp)) known(site).sum->multiply_adds += multiply_adds;
}

void ActivityMeter::on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t /*absent*/) {
  if (arrivals.empty() || !is_sampled(*arrivals[0].warp)) return;
  std::vector<Scoreboard>& warps = blocks_[arrivals[0].warp->slot]->warps;
  CriticalPath latest;
  for (const BarrierArrival& arrival : arrivals) {
    const CriticalPath& path = warps[arrival.warp->index].finish();
    if (path.cycles > latest.cycles) latest = path;
  }
  for (const BarrierArrival& arrival : arrivals) warps[arrival.warp->index].resume(latest);
}

}  // namespace warpbook::sim
