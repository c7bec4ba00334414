#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

InstructionSet collect_families() {
  InstructionSet set;
  // Special forms come first, since the common ones of the same opcode would refuse them for good.
  add_address_operations(set);
  add_parameter_moves(set);
  add_device_runtime_calls(set);
  add_library_calls(set);
  set.add_collective(add_collectives);
  add_packed_integer_instructions(set);
  add_general_comparisons(set);
  add_half_instructions(set);
  add_integer_intrinsics(set);
  add_narrow_conversions(set);
  add_proxy_instructions(set);
  set.add_collective(add_cluster_instructions);

  // The common forms.
  add_bit_instructions(set);
  add_compare_instructions(set);
  add_convert_instructions(set);
  add_float_instructions(set);
  add_integer_instructions(set);
  add_move_instructions(set);

  add_alloca(set);
  set.add_collective(add_async_copies);
  set.add_collective(add_bulk_copies);
  add_atomics(set);
  add_loads_and_stores(set);

  add_control_flow(set);
  set.add_collective(add_barriers);
  set.add_collective(add_memory_barriers);

  set.add_collective(add_matrix_products);
  set.add_collective(add_matrix_transfers);
  set.add_collective(add_warpgroup_instructions);

  add_surface_accesses(set);
  add_texture_fetches(set);
  return set;
}

}  // namespace

void InstructionSet::add_collective(void (*add_family)(InstructionSet&)) {
  InstructionSet family;
  add_family(family);
  for (const auto& [opcode, forms] : family.forms_) collective_.insert(opcode);
  add_family(*this);
}

const InstructionSet& all_instructions() {
  // Never destroyed: a program may launch kernels from the destructors of its globals.
  static const auto& set = *new InstructionSet(collect_families());
  return set;
}

}  // namespace warpbook::sim
