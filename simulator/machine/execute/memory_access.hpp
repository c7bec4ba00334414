#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "machine/address_space.hpp"
#include "machine/execution.hpp"
#include "machine/observer.hpp"
#include "ptx/type.hpp"

namespace warpbook::sim {

// How an instruction touches memory: what its modifiers say.
struct AccessForm {
  [[nodiscard]] bool may_be_local() const {
    return space != ptx::StateSpace::global && space != ptx::StateSpace::constant &&
           space != ptx::StateSpace::shared;
  }

  AccessKind kind = AccessKind::load;
  ptx::StateSpace space = ptx::StateSpace::generic;
  std::uint32_t size = 1;  // Bytes per lane: a power of two, and the alignment needed.
  Ordering ordering = Ordering::weak;
  Scope scope = Scope::device;
  bool is_volatile = false;
  AtomicOperation operation = AtomicOperation::none;
  bool names_ordering = false;
  Agent agent = Agent::thread;
  bool lands = false;
};

// One access by some lanes of a warp. The operands are only for the observers; see MemoryAccess.
struct Access {
  const AccessForm& form;
  const Site& site;
  LaneMask lanes;
  const PerLane<std::uint64_t>& addresses;
  Operand address = {};
  std::span<const Operand> data = {};      // At most kMaxElements.
  const void* values = nullptr;            // What a store writes: form.size bytes for each lane.
  std::span<const Operand> operands = {};  // An atomic's.
  bool observed = true;
  std::uint64_t displacement = 0;  // Added to each address.
  bool is_deferred = false;        // See DeferredUpdate.

  static constexpr std::size_t kMaxElements = 8;
};

// Where each lane's bytes are. Those of an idle lane may be read too.
struct Places {
  // `skip` is the place of a vector's element.
  [[nodiscard]] std::byte* at(unsigned lane, std::uint64_t skip) const {
    const std::uint64_t offset = offsets[lane] + skip;
    return (on_stack & lane_bit(lane)) != 0 ? stacks + interleaved(offset, lane)
                                            : reinterpret_cast<std::byte*>(memory + offset);
  }
  std::byte* operator[](unsigned lane) const { return at(lane, 0); }

  alignas(32) PerLane<std::uint64_t> offsets;
  std::uintptr_t memory;
  std::byte* stacks;
  LaneMask on_stack;
  bool uniform, contiguous;  // Of the offsets, as in MemoryAccess.
  Quarters quarters;
};

// The addresses of an operand that Decoder::add_address added.
PerLane<std::uint64_t> addresses_of(const Execution& execution, const Operand& base,
                                    std::uint64_t offset);

// Checks the access, tells the observers, and returns where each of its lanes' bytes are. A lane
// that may not make it ends the launch, with a finding.
Places reach(Warp& warp, const Access& access);

// Lets the warp notice that it spins. The instruction has just read its results from `places`.
void note_poll(Execution& execution, const Instruction& instruction, const Places& places);

// Where a generic address points.
ptx::StateSpace state_space_of(Warp& warp, std::uint64_t address);

}  // namespace warpbook::sim
