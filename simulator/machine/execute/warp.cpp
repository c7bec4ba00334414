#include "machine/execute/warp.hpp"

#include <algorithm>
#include <utility>

#include "machine/execute/block.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/launch.hpp"
#include "machine/instructions/synchronisation/collectives.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kTurnSteps = 1 << 16;
// Sampled warps keep abreast, as on a GPU, since that decides what they find in a cache.
constexpr std::uint64_t kSampledTurnSteps = 64;
// Lanes wait this long to reconverge before they go on alone. It must be long: a warp that comes
// apart may stay so, and its accesses then count differently.
constexpr unsigned kTurnsOfPatience = 128;
constexpr unsigned kRepeatsOfASpin = 3;
constexpr unsigned kTracedEffort = 8, kChoiceEffort = 6;

// Compares call stacks from the kernel down. Being inside a call comes before being after it.
bool is_behind(const LaneGroup& a, const LaneGroup& b) {
  const Frame *a_frame = a.frame, *b_frame = b.frame;
  const Instruction *a_at = a.next, *b_at = b.next;
  while (a_frame != b_frame) {
    const bool a_is_deeper = a_frame->depth >= b_frame->depth;
    const Frame*& frame = a_is_deeper ? a_frame : b_frame;
    (a_is_deeper ? a_at : b_at) = frame->call;
    frame = frame->caller;
  }
  return a_at < b_at;
}

}  // namespace

Warp::Warp(Launch& owner, Block& parent, std::uint32_t position)
    : launch(owner), parent_block(parent), execution_(*this) {
  index = position;
  slot = parent.slot;
  for (unsigned lane = 0; lane < kWarpSize; ++lane) {
    const std::uint64_t thread = std::uint64_t{position} * kWarpSize + lane;
    if (thread < launch.block.volume()) lanes |= lane_bit(lane);
    const Dim3 id = launch.block.coordinates(launch.packed ? 0 : thread);
    thread_ids[0][lane] = id.x;
    thread_ids[1][lane] = id.y;
    thread_ids[2][lane] = id.z;
  }
}

void Warp::start(const Routine& kernel) {
  block = parent_block.index;
  if (launch.packed) {
    lanes =
        kAllLanes >> (kWarpSize - std::min<std::uint64_t>(launch.grid.volume() - block, kWarpSize));
  }
  traced = launch.sample.contains(block) ? kSampled : 0;
  alive_ = lanes;
  pending_copies.copies.clear();
  pending_reads.clear();
  awaited = {};
  asked_registers = 0;
  has_run_ = 0;
  turns_waited_ = 0;
  recent_polls_ = {};
  running_ = {.lanes = lanes};
  running_.frame = &push_frame(kernel, nullptr, nullptr);
  running_.next = kernel.code.data();
  lane_groups.push_back(std::exchange(running_, {}));
}

bool Warp::can_run() const {
  return std::any_of(lane_groups.begin(), lane_groups.end(),
                     [](const LaneGroup& group) { return group.state == LaneGroup::State::ready; });
}

std::uint64_t Warp::run() {
  const std::uint64_t turn =
      std::min((traced & kSampled) != 0 ? kSampledTurnSteps : kTurnSteps, launch.config.step_limit);
  steps_ = 0;
  turn_end_ = turn;
  for (LaneGroup& group : lane_groups) group.yielded = false;
  while (choose_lane_group()) {
    has_run_ |= running_.lanes;
    run_lane_group();
    const bool turn_is_over = steps_ >= turn_end_;
    const bool gives_way = turn_is_over && (std::exchange(spinning_, false) || others_starve());
    running_.yielded |= gives_way;
    const bool may_release =
        running_.lanes == 0 || running_.state == LaneGroup::State::at_collective;
    if (running_.lanes != 0) lane_groups.push_back(running_);
    running_ = {};
    if (may_release && !lane_groups.empty()) release_collectives(*this);
    if (turn_is_over && !gives_way) break;
    if (turn_is_over) turn_end_ = steps_ + turn;
  }
  return steps_;
}

// Asked at the end of each turn. The running lanes may be waiting for the others in a way that
// note_poll does not see.
bool Warp::others_starve() {
  const bool any_left_out = std::ranges::any_of(lane_groups, [this](const LaneGroup& other) {
    return other.state == LaneGroup::State::ready && (other.lanes & ~has_run_) != 0;
  });
  const std::uint64_t turns_in_one = (traced & kSampled) != 0 ? kTurnSteps / kSampledTurnSteps : 1;
  if (any_left_out) return ++turns_waited_ > kTurnsOfPatience * turns_in_one;
  has_run_ = 0;
  turns_waited_ = 0;
  return false;
}

// Takes the lane group that is furthest behind, joined by any others at the same place.
bool Warp::choose_lane_group() {
  const LaneGroup* best = nullptr;
  for (const LaneGroup& group : lane_groups) {
    if (group.state != LaneGroup::State::ready || group.yielded) continue;
    if (!best || is_behind(group, *best)) best = &group;
  }
  if (!best) return false;
  ++choices_;
  launch.effort += kChoiceEffort;
  running_ = *best;
  const std::vector<Instruction>& code = frame().routine->code;
  limit_ = code.data() + code.size();
  std::erase_if(lane_groups, [this](const LaneGroup& other) {
    if (other.state != LaneGroup::State::ready || other.frame != running_.frame) return false;
    if (other.next > running_.next) limit_ = std::min(limit_, other.next);
    if (other.next != running_.next) return false;
    running_.lanes |= other.lanes;
    running_.yielded |= other.yielded;
    return true;
  });
  if (running_.yielded) pause();
  focus(running_.lanes);
  return true;
}

void Warp::focus(LaneMask active) {
  static_cast<Registers&>(execution_) = frame().registers;
  execution_.lanes = active;
  execution_.whole = active == frame().lanes;
}

std::uint64_t& Warp::executions_of(const Instruction& instruction) const {
  return frame().executions[&instruction - frame().routine->code.data()];
}

unsigned Warp::warps_in(LaneMask active) const { return launch.packed ? std::popcount(active) : 1; }

void Warp::run_lane_group() {
  while (limit_ && running_.next < limit_) {
    const Instruction* const first = running_.next;
    const Instruction* const limit = limit_;
    const Instruction* at = first;
    std::uint64_t* executions = &executions_of(*first);
    const std::uint64_t warps = warps_in(running_.lanes);
    for (; at != limit && at->plain && !traced; ++at) {
      *executions++ += warps;
      at->run(execution_, *at);
    }
    steps_ += at - first;
    running_.next = at;
    if (at != limit) run_with_care(*at);
  }
}

void Warp::run_with_care(const Instruction& instruction) {
  executions_of(instruction) += warps_in(running_.lanes);
  ++steps_;
  ++running_.next;
  LaneMask active = running_.lanes;
  if ((traced & kSampled) != 0) announce_issue(instruction);
  if (instruction.guarded) {
    if (traced) {
      announce_step(frame(), instruction, active, Step::Kind::control, {&instruction.guard, 1}, {});
    }
    const LaneMask guard = execution_.predicate(instruction.guard);
    active &= instruction.guard_negated ? ~guard : guard;
    if (active == 0) return;
  }
  const bool partial = active != running_.lanes;
  const bool transfers = instruction.transfer != Transfer::none;
  if (partial && transfers) split(active, instruction, running_.next);
  if (partial) focus(active);
  if (traced) {
    launch.effort += kTracedEffort;
    trace(instruction);
  }
  instruction.run(execution_, instruction);
  if (partial && transfers) pause();
  if (partial && !transfers) focus(running_.lanes);
  if ((transfers || launch.config.order != 0) && steps_ >= turn_end_) pause();
}

void Warp::split(LaneMask kept, const Instruction& instruction, const Instruction* others_next) {
  const bool repeats = others_next == &instruction;
  if (launch.packed) {  // Blocks do not diverge from each other.
    if (repeats) executions_of(instruction) -= warps_in(running_.lanes & ~kept);
  } else if (instruction.transfer == Transfer::jumps || repeats) {
    launch.announce(&Observer::on_divergence, *this, *instruction.site);
  }
  lane_groups.push_back({running_.frame, others_next, running_.lanes & ~kept});
  running_.lanes = kept;
  pause();
}

void Warp::defer_all_but(LaneMask kept, const Instruction& instruction) {
  if (kept != running_.lanes) split(kept, instruction, &instruction);
}

void Warp::wait(LaneGroup::State state, std::uint8_t barrier) {
  running_.state = state;
  running_.barrier = barrier;
  pause();
}

void Warp::note_poll(std::uint64_t observation) {
  if (std::find(recent_polls_.begin(), recent_polls_.end(), observation) == recent_polls_.end()) {
    recent_polls_[polls_++ % recent_polls_.size()] = observation;
    repeated_polls_ = 0;
  } else if (++repeated_polls_ >= kRepeatsOfASpin) {
    yield();
  }
}

void Warp::yield() {
  repeated_polls_ = 0;
  spinning_ = true;
  turn_end_ = 0;
  ++launch.spins;
}

void Warp::spend(std::uint64_t effort) {
  launch.effort += effort;
  turn_end_ -= std::min(turn_end_, effort / kWarpSize);
}

void Warp::trace(const Instruction& instruction) {
  // In the order of Flow.
  static constexpr Step::Kind kKinds[] = {Step::Kind::copy, Step::Kind::compute, Step::Kind::select,
                                          Step::Kind::clear, Step::Kind::control};
  if (instruction.flow == Flow::announced_by_handler || instruction.operands.empty()) return;
  announce_step(frame(), instruction, execution_.lanes,
                kKinds[static_cast<std::size_t>(instruction.flow)], instruction.sources(),
                instruction.results());
}

void Warp::announce_issue(const Instruction& instruction) {
  ids_.clear();
  for (const Operand& operand : instruction.operands) ids_.push_back(frame().id_of(operand));
  if (instruction.guarded) ids_.push_back(frame().id_of(instruction.guard));
  const std::span<const RegisterId> ids = ids_;
  launch.announce(
      &Observer::on_issue,
      Issue{*this, *instruction.site, running_.lanes, instruction.helper,
            ids.subspan(instruction.result_count), ids.first(instruction.result_count)});
}

void Warp::announce_step(const Frame& frame, const Instruction& instruction, LaneMask active,
                         Step::Kind kind, std::span<const Operand> reads,
                         std::span<const Operand> writes, const std::uint8_t* source_lanes) {
  if (!traced) return;
  ids_.clear();
  for (const Operand& operand : reads) ids_.push_back(frame.id_of(operand));
  for (const Operand& operand : writes) ids_.push_back(frame.id_of(operand));
  const std::span<const RegisterId> ids = ids_;
  const LaneMask selected = kind == Step::Kind::select ? frame.registers.predicate(reads[2]) : 0;
  launch.announce(&Observer::on_step,
                  Step{*this, *instruction.site, active, kind, ids.first(reads.size()),
                       ids.last(writes.size()), selected & active, source_lanes});
}

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): a site lives as long as its kernel.
const Site& Warp::user_site(const Site& site, unsigned lane) const {
  if (site.source.line != 0) return site;
  const Frame* frame = running_.frame;
  for (const LaneGroup& group : lane_groups) {
    if (group.lanes & lane_bit(lane)) frame = group.frame;
  }
  for (; frame && frame->call; frame = frame->caller) {
    if (frame->call->site->source.line != 0) return *frame->call->site;
  }
  return site;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

Message Warp::about(unsigned lane, const Message& message) const {
  return with(message, {{"thread", name_thread(launch, block, index * kWarpSize + lane)}});
}

void Warp::report(FindingKind kind, const Site& site, unsigned lane, const Message& message,
                  const Message& advice, Severity severity) const {
  launch.require(Schedule::exact);
  launch.machine.findings.add(
      {kind, severity, user_site(site, lane).source, about(lane, message), advice});
}

void Warp::stop(LaunchOutcome::End end, const Site& site, unsigned lane,
                const Message& message) const {
  throw LaunchOutcome{end, user_site(site, lane).source, about(lane, message)};
}

std::uint64_t Warp::fingerprint() const {
  std::uint64_t hash = hash_bytes(std::as_bytes(std::span(stacks)));
  for (const LaneGroup& group : lane_groups) {
    hash = mix(mix(hash, group.next->site->id), group.lanes);
    for (const Frame* frame = group.frame; frame; frame = frame->caller) {
      hash = mix(hash, hash_bytes(std::as_bytes(std::span(frame->storage))));
    }
  }
  return hash;
}

}  // namespace warpbook::sim
