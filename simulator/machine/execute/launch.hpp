#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "machine/device.hpp"
#include "machine/execute/frame.hpp"
#include "machine/machine.hpp"

namespace warpbook::sim {

class BlockFootprint;
struct BufferFootprint;
struct LoadedKernel;

// One run of a kernel, as far as one host thread takes part in it: what its blocks have in common.
class Launch final : public LaunchView {
 public:
  // A buffer, with this thread's record of it if the launch is speculated.
  struct Buffer {
    const Allocation* allocation = nullptr;
    BufferFootprint* footprint = nullptr;
  };

  Launch(Machine& owner, const LoadedKernel& running, const LaunchConfig& launch_config,
         std::span<Observer* const> watching);

  template <class Event, class... Arguments>
  void announce(Event event, Arguments&&... arguments) const {
    for (Observer* observer : observers) (observer->*event)(arguments...);
  }
  // For an instruction whose effect reaches beyond its block, before it has any.
  void require(Schedule least) const {
    if (schedule < least) throw Reschedule{least};
  }
  // Until a kernel signals, no order of its warps differs from another.
  [[nodiscard]] bool is_shuffled() const { return config.order != 0 && signals; }
  // Not std::shuffle, whose result differs between standard libraries.
  template <class T>
  void shuffle(std::vector<T>& turns) {
    for (std::size_t left = turns.size(); left > 1; --left) {
      std::swap(turns[left - 1], turns[chance() % left]);
    }
  }
  // Whether a warp or a block misses its turn. None does once another has waited, perhaps for it.
  bool lags() { return is_shuffled() && spins == 0 && chance() % 4 < config.order % 4; }

  // The buffer at or near `address`, freed or not.
  Buffer& buffer_at(std::uint64_t address) {
    Buffer& recent = recent_buffers_[(address >> 20) % recent_buffers_.size()];
    const Allocation* known = recent.allocation;
    if (!known || address - known->address >= known->size) recent = {machine.memory.find(address)};
    return recent;
  }
  // Null if this kernel has no variable in that slot of the shared space.
  [[nodiscard]] const SharedVariable* shared_variable(std::uint32_t slot) const {
    return slot - 1 < shared_variables_.size() ? &shared_variables_[slot - 1] : nullptr;
  }
  // Adds what this thread has printed and spent.
  void contribute_to(LaunchOutcome& outcome) const;

  [[nodiscard]] const Site& site(std::uint32_t id) const override { return machine.sites[id]; }
  [[nodiscard]] std::span<const std::uint64_t> executions() const override;
  [[nodiscard]] SourceLine declaration_of(const Site& access) const override;
  [[nodiscard]] bool block_has_written(const MemoryAccess& access, LaneMask lanes) const override;

  Machine& machine;
  Program& program;
  const LoadedKernel& loaded;
  const LaunchConfig& config;
  const std::span<Observer* const> observers;
  std::vector<Observer*> access_observers, stack_observers;
  Schedule schedule = Schedule::exact;
  BlockFootprint* footprint = nullptr;  // Of the running block, if the launch is speculated.

  std::vector<std::byte> parameters;  // Padded, so that each may be read as a doubleword.
  FramePool frames;
  std::mt19937 chance;  // For a seeded order.
  bool signals = false;
  std::string printed;
  std::uint64_t unprinted_bytes = 0;
  // Reported after the analyses' findings, among which its cause is likely to be.
  std::optional<Finding> consequence;
  Allocation* grid_workspace = nullptr;  // Where cooperative groups count arrivals.
  bool seeks_grid_workspace = false;

  // CUDA 12's -G may copy even a __grid_constant__ parameter, which is no fault of the program.
  bool copies_grid_constants = false;
  std::uint64_t async_operations = 0;  // Numbers them.
  std::uint64_t cycles = 0;            // What the kernel's clock has advanced by.
  std::uint64_t effort = 0;            // Instructions, weighted by how long they take to simulate.
  std::uint64_t progress = 0;          // Grows when memory changes or a thread exits.
  std::uint64_t spins = 0;             // Grows when a lane group yields because it waits on memory.

 private:
  std::vector<SharedVariable> shared_variables_;
  std::array<Buffer, 127> recent_buffers_{};
  mutable std::vector<std::uint64_t> executions_;
};

}  // namespace warpbook::sim
