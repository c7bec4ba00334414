#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

// Special forms come first, since the common ones of the same opcode would refuse them for good.
void add_special_forms(InstructionSet& set) {
  add_address_operations(set);
  add_parameter_moves(set);
  add_library_calls(set);
  add_collectives(set);
  add_packed_integer_instructions(set);
  add_general_comparisons(set);
  add_half_instructions(set);
  add_integer_intrinsics(set);
  add_narrow_conversions(set);
}

void add_common_forms(InstructionSet& set) {
  add_bit_instructions(set);
  add_compare_instructions(set);
  add_convert_instructions(set);
  add_float_instructions(set);
  add_integer_instructions(set);
  add_move_instructions(set);

  add_alloca(set);
  add_async_copies(set);
  add_atomics(set);
  add_loads_and_stores(set);

  add_control_flow(set);
  add_barriers(set);
  add_memory_barriers(set);

  add_matrix_products(set);
  add_matrix_transfers(set);
}

}  // namespace

const InstructionSet& all_instructions() {
  // Never destroyed: a program may launch kernels from the destructors of its globals.
  static const InstructionSet* const set = [] {
    auto* all = new InstructionSet;
    add_special_forms(*all);
    add_common_forms(*all);
    return all;
  }();
  return *set;
}

}  // namespace warpbook::sim
