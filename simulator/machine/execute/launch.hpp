#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "machine/device.hpp"
#include "machine/execute/frame.hpp"
#include "machine/machine.hpp"

namespace warpbook::sim {

class Block;
struct LoadedKernel;

// One run of a kernel. Blocks run one after another, and more become resident only while those that
// are wait on memory. In an interleaved schedule, many start together and take turns.
class Launch final : public LaunchView {
 public:
  Launch(Machine& owner, const LoadedKernel& loaded, const LaunchConfig& launch_config);
  ~Launch() override;

  LaunchOutcome run();
  [[noreturn]] void stop_as_runaway(const Block& culprit) const;

  [[nodiscard]] const Site& site(std::uint32_t id) const override { return machine.sites[id]; }
  [[nodiscard]] std::span<const std::uint64_t> executions() const override;
  // Null if this kernel has no variable in that slot of the shared space.
  [[nodiscard]] const SharedVariable* shared_variable(std::uint64_t slot) const {
    return slot < shared_by_slot_.size() ? shared_by_slot_[slot] : nullptr;
  }

  Machine& machine;
  Program& program;
  const LaunchConfig& config;
  std::vector<std::byte> parameters;
  FramePool frames;
  std::string printed;
  std::uint64_t unprinted_bytes = 0;
  // Reported after the analyses' findings, among which its cause is likely to be.
  std::optional<Finding> consequence;
  Allocation* grid_workspace = nullptr;  // Where cooperative groups count arrivals.
  bool seeks_grid_workspace = false;
  std::uint64_t progress = 0;  // Grows when memory changes or a thread exits.
  std::uint64_t spins = 0;     // Grows when a lane group yields because it waits on memory.

 private:
  // Notices when the resident blocks go round in a circle.
  struct Stall {
    std::uint64_t rounds = 0, steps = 0, fingerprint = 0;
  };

  void create_grid_workspace();
  void run_blocks();
  bool comes_round_again();
  bool needs_more_blocks(bool stalled);
  [[nodiscard]] const Block& first_running() const;
  void warn_of_later_blocks() const;
  void check_for_deadlock(std::uint64_t steps);
  [[nodiscard]] std::uint64_t resident_limit() const;

  const LoadedKernel& loaded_;
  std::vector<SharedVariable> shared_variables_;
  std::vector<const SharedVariable*> shared_by_slot_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::uint64_t next_block_ = 0;
  Stall stall_;
  // Where the resident blocks first could not go on without one that had not started.
  std::optional<SourceLine> wait_for_later_block_;
  mutable std::vector<std::uint64_t> executions_;
};

}  // namespace warpbook::sim
