#pragma once

#include "machine/decode/instruction_set.hpp"

namespace warpbook::sim {

const InstructionSet& all_instructions();

// Each adds the opcodes of one file. A new one must also be listed in all_instructions.
void add_address_operations(InstructionSet& set);
void add_alloca(InstructionSet& set);
void add_async_copies(InstructionSet& set);
void add_atomics(InstructionSet& set);
void add_barriers(InstructionSet& set);
void add_bit_instructions(InstructionSet& set);
void add_collectives(InstructionSet& set);
void add_compare_instructions(InstructionSet& set);
void add_control_flow(InstructionSet& set);
void add_convert_instructions(InstructionSet& set);
void add_float_instructions(InstructionSet& set);
void add_general_comparisons(InstructionSet& set);
void add_half_instructions(InstructionSet& set);
void add_integer_instructions(InstructionSet& set);
void add_integer_intrinsics(InstructionSet& set);
void add_library_calls(InstructionSet& set);
void add_loads_and_stores(InstructionSet& set);
void add_matrix_products(InstructionSet& set);
void add_matrix_transfers(InstructionSet& set);
void add_memory_barriers(InstructionSet& set);
void add_move_instructions(InstructionSet& set);
void add_narrow_conversions(InstructionSet& set);
void add_packed_integer_instructions(InstructionSet& set);
void add_parameter_moves(InstructionSet& set);

}  // namespace warpbook::sim
