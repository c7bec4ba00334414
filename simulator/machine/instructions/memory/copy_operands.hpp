// What the instructions that copy in the background have in common.
#pragma once

#include "machine/decode/decoder.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/execute/memory_access.hpp"

namespace warpbook::sim {

inline constexpr std::uint32_t kLargestCopy = 16;

// Observers follow the bytes through registers: the instruction's results, a word each.
inline void add_carriers(Decoder& decoder) {
  for (std::uint32_t i = 0; i < kLargestCopy / 4; ++i) {
    decoder.add_result(decoder.scope.temporary(Width::word));
  }
  decoder.instruction.flow = Flow::announced_by_handler;
}

// An address operand, for an instruction that has several.
struct Location {
  Location() = default;
  Location(Decoder& decoder, const ptx::Operand& operand, ptx::StateSpace space) {
    decoder.add_address(operand, space);
    base = decoder.instruction.operands.back();
    offset = decoder.instruction.immediate;
  }

  [[nodiscard]] PerLane<std::uint64_t> addresses(const Execution& execution) const {
    return addresses_of(execution, base, offset);
  }

  Operand base;
  std::uint64_t offset = 0;
};

}  // namespace warpbook::sim
