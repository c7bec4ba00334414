#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "machine/device.hpp"
#include "machine/execute/frame.hpp"
#include "machine/execute/mbarrier.hpp"
#include "machine/execute/pending_copies.hpp"
#include "machine/execute/pending_reads.hpp"
#include "machine/execution.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

class Block;
class Launch;

// Lanes of a warp that stand at the same place, and so run together.
struct LaneGroup {
  enum class State : std::uint8_t { ready, at_barrier, at_collective };

  // While it waits: where.
  [[nodiscard]] const Instruction& last() const { return next[-1]; }
  [[nodiscard]] bool waits_at(unsigned id) const {
    return state == State::at_barrier && barrier == id;
  }

  Frame* frame = nullptr;
  const Instruction* next = nullptr;
  LaneMask lanes = 0;
  State state = State::ready;
  bool yielded = false;  // It lets the other lane groups go first, until the warp's next turn.
  std::uint8_t barrier = 0;
};

class Warp final : public WarpView {
 public:
  Warp(Launch& owner, Block& parent, std::uint32_t position);

  void start(const Routine& kernel);
  // Runs until its turn is over or no lane group can go on. Returns the instructions that it took.
  std::uint64_t run();

  [[nodiscard]] LaneMask alive() const { return alive_; }
  [[nodiscard]] bool can_run() const;
  [[nodiscard]] const Site& user_site(const Site& site, unsigned lane) const override;
  // Equal for equal states of the lanes, their registers and their stacks.
  [[nodiscard]] std::uint64_t fingerprint() const;

  // What handlers do to the running lane group.
  [[nodiscard]] Frame& frame() const { return *running_.frame; }
  void jump(std::uint32_t target) { running_.next = &frame().routine->code[target]; }
  // The other lanes will run `instruction` again.
  void defer_all_but(LaneMask kept, const Instruction& instruction);
  void call(const Routine& callee, const Instruction& instruction, std::span<const Operand> inputs);
  void return_from_call(const Instruction& instruction);
  // Returns where in the stack the new bytes begin.
  std::uint32_t grow_frame(const Instruction& instruction, LaneMask active, std::uint64_t size,
                           std::uint32_t alignment);
  void exit();
  void wait(LaneGroup::State state, std::uint8_t barrier = 0);
  // The lanes have read memory that others may change. If that keeps giving the same, they yield.
  void note_poll(std::uint64_t observation);
  void yield();
  void end_turn() { turn_end_ = 0; }  // At the next branch, call or return.
  // For an instruction that takes far longer to simulate than most. Its turn ends sooner.
  void spend(std::uint64_t effort);
  // The message with the argument `thread`, which `report` and `stop` add too.
  [[nodiscard]] Message about(unsigned lane, const Message& message) const;
  [[gnu::cold]] void report(FindingKind kind, const Site& site, unsigned lane,
                            const Message& message, const Message& advice,
                            Severity severity = Severity::error) const;
  [[noreturn]] void stop(LaunchOutcome::End end, const Site& site, unsigned lane,
                         const Message& message) const;

  // Does nothing unless the warp is traced.
  void announce_step(const Frame& frame, const Instruction& instruction, LaneMask lanes,
                     Step::Kind kind, std::span<const Operand> reads,
                     std::span<const Operand> writes, const std::uint8_t* source_lanes = nullptr);

  Launch& launch;
  Block& parent_block;
  std::array<PerLane<std::uint32_t>, 3> thread_ids{};  // %tid.x, y and z.
  std::vector<LaneGroup> lane_groups;                  // All but the running one.
  std::vector<PerLane<std::uint64_t>> stacks;          // See kStackGrain.
  PendingCopies pending_copies;
  PendingReads pending_reads;
  AwaitedPhase awaited;
  std::uint32_t asked_registers = 0;  // With setmaxnreg.

 private:
  bool choose_lane_group();
  bool others_starve();
  [[nodiscard]] std::uint64_t& executions_of(const Instruction& instruction) const;
  // How many of the program's own warps these lanes stand for.
  [[nodiscard]] unsigned warps_in(LaneMask active) const;
  void run_lane_group();
  void run_with_care(const Instruction& instruction);
  void trace(const Instruction& instruction);
  void announce_issue(const Instruction& instruction);
  void split(LaneMask kept, const Instruction& instruction, const Instruction* others_next);
  void focus(LaneMask active);
  void pause() { limit_ = nullptr; }

  Frame& push_frame(const Routine& routine, Frame* caller, const Instruction* call);
  void check_recursion(const Frame& frame) const;
  void spoil_unassigned(const Frame& frame);
  void open_stack(LaneMask active, std::uint32_t begin, std::uint32_t end);
  void leave(Frame& frame);
  void pass(const Instruction& instruction, const Frame& from, const Operand& source,
            const Frame& to, const Operand& target);

  Execution execution_;
  LaneGroup running_;
  const Instruction* limit_ = nullptr;  // The running lane group gives way when it gets this far.
  std::uint64_t choices_ = 0;           // How often a lane group has been chosen.
  LaneMask alive_ = 0;
  std::uint64_t steps_ = 0, turn_end_ = 0;
  LaneMask has_run_ = 0;  // Since the last time that all lanes had.
  unsigned turns_waited_ = 0;
  bool spinning_ = false;
  std::array<std::uint64_t, 8> recent_polls_{};
  unsigned polls_ = 0, repeated_polls_ = 0;
  std::vector<RegisterId> ids_;
};

}  // namespace warpbook::sim
