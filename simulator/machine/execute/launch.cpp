#include "machine/execute/launch.hpp"

#include <algorithm>
#include <cstring>

#include "machine/address_space.hpp"
#include "machine/execute/block.hpp"
#include "machine/execute/hash.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kResidentWarps = kMultiprocessors * kWarpsPerMultiprocessor;
constexpr std::uint64_t kResidentBlocks = kMultiprocessors * 32;
constexpr std::uint64_t kInterleavedBlocks = 96;  // Three times what a warp can look at in one go.
constexpr std::size_t kGridWorkspaceBytes = 8;

}  // namespace

Launch::Launch(Machine& owner, const LoadedKernel& loaded, const LaunchConfig& launch_config)
    : machine(owner),
      program(*loaded.program),
      config(launch_config),
      parameters(launch_config.parameters),
      loaded_(loaded),
      shared_variables_(loaded.shared_variables) {
  kernel = loaded.name;
  grid = config.grid;
  block = config.block;
  debug_build = loaded.symbol.module->debug;
  parameters.resize(loaded.parameter_bytes);
  shared_bytes = loaded.static_shared_bytes + config.dynamic_shared_bytes;
  for (std::size_t i = 0; i < shared_variables_.size(); ++i) {
    const std::uint32_t slot = loaded.shared_slots[i];
    SharedVariable& variable = shared_variables_[i];
    if (slot == kDynamicSharedSlot) variable.size = config.dynamic_shared_bytes;
    shared_bytes = std::max(shared_bytes, variable.offset + variable.size);
    shared_by_slot_.resize(std::max<std::size_t>(shared_by_slot_.size(), slot + 1));
    shared_by_slot_[slot] = &variable;
  }
  shared_variables = shared_variables_;
}

Launch::~Launch() = default;

LaunchOutcome Launch::run() {
  LaunchOutcome outcome;
  if (config.cooperative) create_grid_workspace();
  machine.announce(&Observer::on_launch_begin, *this);
  try {
    run_blocks();
    warn_of_later_blocks();
  } catch (LaunchOutcome& early_end) {  // From Warp::stop or Block::stop.
    outcome = std::move(early_end);
    machine.interrupted = false;
  }
  machine.announce(&Observer::on_launch_end, *this);
  if (consequence) machine.findings.add(std::move(*consequence));
  if (grid_workspace) machine.memory.release(*grid_workspace, {});
  outcome.printed = std::move(printed);
  outcome.unprinted_bytes = unprinted_bytes;
  return outcome;
}

void Launch::create_grid_workspace() {
  grid_workspace =
      machine.memory.allocate({.kind = MemoryKind::grid_barrier, .size = kGridWorkspaceBytes});
  if (!grid_workspace) return;
  std::memset(grid_workspace->data, 0, kGridWorkspaceBytes);
  machine.announce(&Observer::on_host_write, *grid_workspace, std::size_t{0}, kGridWorkspaceBytes);
}

std::uint64_t Launch::resident_limit() const {
  if (config.cooperative) return grid.volume();
  const std::uint64_t warps = (block.volume() + kWarpSize - 1) / kWarpSize;
  return std::min({grid.volume(), kResidentBlocks, kResidentWarps / warps});
}

void Launch::run_blocks() {
  if (block.volume() == 0) return;
  const Routine& routine = program.routine(loaded_.symbol);
  std::uint64_t resident = config.interleaved ? std::min(kInterleavedBlocks, resident_limit()) : 1;
  for (bool unfinished = true; unfinished || next_block_ < grid.volume();) {
    while (blocks_.size() < resident) {
      blocks_.push_back(std::make_unique<Block>(*this, static_cast<std::uint32_t>(blocks_.size())));
    }
    const std::uint64_t old_progress = progress, old_spins = spins, old_next = next_block_;
    std::uint64_t steps = 0;
    bool any_ended = false;
    unfinished = false;
    const bool latest_first = config.interleaved && next_block_ > 0;
    for (std::size_t turn = 0; turn < blocks_.size(); ++turn) {
      Block* resident_block = blocks_[latest_first ? blocks_.size() - 1 - turn : turn].get();
      if (!resident_block->running()) {
        if (next_block_ == grid.volume()) continue;
        resident_block->start(next_block_++, routine);
      }
      steps += resident_block->run();
      (resident_block->running() ? unfinished : any_ended) = true;
    }
    machine.announce(&Observer::on_progress, *this, next_block_);
    const bool waiting = spins != old_spins && !any_ended;
    const bool stalled = waiting && progress == old_progress && next_block_ == old_next;
    if (waiting && resident < resident_limit() && next_block_ < grid.volume()) {
      if (!needs_more_blocks(stalled)) continue;
      resident = std::min(2 * resident, resident_limit());
    } else if (stalled) {
      check_for_deadlock(steps);
      continue;
    }
    stall_ = {};
  }
}

// While no memory changes, a state that comes round again will do so for ever. It is compared with
// that of the last round whose number was a power of two, which finds a circle of any length.
bool Launch::comes_round_again() {
  std::uint64_t fingerprint = 1;
  for (const auto& resident : blocks_) fingerprint = mix(fingerprint, resident->fingerprint());
  if (fingerprint == stall_.fingerprint) return true;
  if (std::has_single_bit(stall_.rounds)) stall_.fingerprint = fingerprint;
  return false;
}

const Block& Launch::first_running() const {
  return **std::ranges::find_if(blocks_, &Block::running);
}

// Waiting blocks get a few rounds first, to show whether they depend on those that come next.
bool Launch::needs_more_blocks(bool stalled) {
  constexpr std::uint64_t kRoundsOfGrace = 8;
  const bool always_fits = config.cooperative || grid.volume() <= kMultiprocessors;
  if (always_fits || wait_for_later_block_ || ++stall_.rounds > kRoundsOfGrace) return true;
  if (!stalled) stall_.fingerprint = 0;
  if (!comes_round_again()) return false;
  wait_for_later_block_ = first_running().standing().where();
  return true;
}

void Launch::warn_of_later_blocks() const {
  if (!wait_for_later_block_) return;
  machine.findings.add({FindingKind::barrier_divergence,
                        Severity::warning,
                        *wait_for_later_block_,
                        {"barrier-later-block", {{"kernel", kernel}, {"blocks", grid.volume()}}},
                        {"barrier-advice-started-blocks"}});
}

void Launch::check_for_deadlock(std::uint64_t steps) {
  constexpr std::uint64_t kRoundsCompared = 1024;  // Later, hashing would only slow a runaway.
  const Block& first = first_running();
  stall_.steps += steps;
  if (stall_.steps > config.step_limit) stop_as_runaway(first);
  if (++stall_.rounds <= kRoundsCompared && comes_round_again()) {
    first.stop(LaunchOutcome::End::deadlock,
               {next_block_ < grid.volume() ? "stop-too-many-blocks" : "stop-endless-wait",
                {{"resident", blocks_.size()}, {"blocks", grid.volume()}}});
  }
}

void Launch::stop_as_runaway(const Block& culprit) const {
  culprit.stop(LaunchOutcome::End::runaway,
               {"stop-runaway", {{"instructions", config.step_limit}}});
}

std::span<const std::uint64_t> Launch::executions() const {
  executions_.assign(machine.sites.size(), 0);
  for (const Routine* routine : frames.routines()) {
    for (const Instruction& instruction : routine->code) {
      if (!instruction.helper) executions_[instruction.site->id] = instruction.executions;
    }
  }
  return executions_;
}

}  // namespace warpbook::sim
