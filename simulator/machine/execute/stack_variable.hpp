#pragma once

#include <cstdint>
#include <optional>

#include "machine/address_space.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"

namespace warpbook::sim {

[[gnu::always_inline]] inline bool all_hold(const std::uint64_t* row, LaneMask lanes,
                                            std::uint64_t value) {
  // Idle lanes mostly hold it too.
  FourLanes::Vector differences{};
  for (unsigned i = 0; i < kWarpSize / 4; ++i) {
    differences |= reinterpret_cast<const FourLanes*>(row)[i].value ^ value;
  }
  return is_zero(differences) ||
         (lanes & lanes_where([=](unsigned lane) { return row[lane] != value; })) == 0;
}

// A quick way for a load or a store of one element that all lanes have at the same place on their
// stacks. Returns that offset, or else nothing, and then `reach` must follow.
[[gnu::always_inline]] inline std::optional<std::uint32_t> reach_stack_variable(
    const Execution& execution, const Instruction& instruction, AccessKind kind,
    std::uint32_t size) {
  constexpr unsigned kEffort = 4;
  Warp& warp = execution.warp;
  const auto* bases = execution.row<std::uint64_t>(instruction.operands[1]);
  const std::uint64_t base = bases[first_lane(execution.lanes)];
  const std::uint64_t address = base + instruction.immediate;
  if (window_of(address) != Window::local || warp.traced) return std::nullopt;
  const StackObject object = StackObject::of(address);
  const std::uint64_t inside = address - object.address();
  if (inside >= object.size || object.size - inside < size || address % size != 0 ||
      object.offset + object.size > warp.frame().stack_end ||
      !all_hold(bases, execution.lanes, base)) {
    return std::nullopt;
  }
  const auto offset = static_cast<std::uint32_t>(object.offset + inside);
  for (Observer* observer : warp.launch.stack_observers) {
    if (!observer->on_stack_variable(warp, execution.lanes, kind, offset, size))
      return std::nullopt;
  }
  warp.launch.effort += kEffort;
  return offset;
}

}  // namespace warpbook::sim
