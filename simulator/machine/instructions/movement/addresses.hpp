#pragma once

#include <cstdint>

#include "machine/address_space.hpp"
#include "machine/instruction.hpp"

namespace warpbook::sim {

// The immediate of stack_address: an object, counted from the start of its frame.
inline std::uint64_t pack(StackObject object) {
  return std::uint64_t{object.offset} << 32 | object.size;
}

void stack_address(Execution& execution, const Instruction& instruction);
// The immediate is the variable's number.
void shared_address(Execution& execution, const Instruction& instruction);
void add_immediate(Execution& execution, const Instruction& instruction);
// For operands `result, base, index`: base + (index << immediate), where the index is a word.
Handler indexing_handler(bool is_signed);

}  // namespace warpbook::sim
