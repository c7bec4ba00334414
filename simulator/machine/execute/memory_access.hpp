#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "machine/execution.hpp"
#include "machine/observer.hpp"
#include "ptx/type.hpp"

namespace warpbook::sim {

// How an instruction touches memory: what its modifiers say.
struct AccessForm {
  AccessKind kind = AccessKind::load;
  ptx::StateSpace space = ptx::StateSpace::generic;
  std::uint32_t size = 1;  // Bytes per lane: a power of two, and the alignment needed.
  Ordering ordering = Ordering::weak;
  Scope scope = Scope::device;
  bool is_volatile = false;
  AtomicOperation operation = AtomicOperation::none;
  bool names_ordering = false;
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

  static constexpr std::size_t kMaxElements = 8;
};

// The addresses of an operand that Decoder::add_address added.
PerLane<std::uint64_t> addresses_of(const Execution& execution, const Operand& base,
                                    std::uint64_t offset);

// Checks the access, tells the observers, and returns where each of its lanes' bytes are. A lane
// that may not make it ends the launch, with a finding.
PerLane<std::byte*> reach(Warp& warp, const Access& access);

// Lets the warp notice that it spins. The instruction has just read its results from `addresses`.
void note_poll(Execution& execution, const Instruction& instruction,
               const PerLane<std::uint64_t>& addresses);

// Where a generic address points.
ptx::StateSpace state_space_of(Warp& warp, std::uint64_t address);

}  // namespace warpbook::sim
