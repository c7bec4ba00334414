#pragma once

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "machine/instruction.hpp"

namespace warpbook::sim {

class Decoder;

// Describes the statement's operands to the decoder and chooses its handler. Returns null for a
// form that it does not know, and the next function of the same opcode has its turn, with a new
// decoder.
using Decode = Handler (*)(Decoder&);

class InstructionSet {
 public:
  // Opcodes are without modifiers.
  void add(std::string_view opcode, Decode decode) { forms_[opcode].push_back(decode); }
  [[nodiscard]] std::span<const Decode> find(std::string_view opcode) const {
    const auto found = forms_.find(opcode);
    return found != forms_.end() ? found->second : std::span<const Decode>{};
  }
  // Adds a family whose instructions depend on which lanes share a warp.
  void add_collective(void (*add_family)(InstructionSet&));
  [[nodiscard]] bool is_collective(std::string_view opcode) const {
    return collective_.contains(opcode);
  }

 private:
  std::set<std::string_view> collective_;
  std::map<std::string_view, std::vector<Decode>> forms_;
};

const InstructionSet& all_instructions();

// Each adds the opcodes of one file. A new one must also be listed in families.cpp.
void add_address_operations(InstructionSet& set);
void add_alloca(InstructionSet& set);
void add_async_copies(InstructionSet& set);
void add_atomics(InstructionSet& set);
void add_barriers(InstructionSet& set);
void add_bit_instructions(InstructionSet& set);
void add_bulk_copies(InstructionSet& set);
void add_cluster_instructions(InstructionSet& set);
void add_collectives(InstructionSet& set);
void add_compare_instructions(InstructionSet& set);
void add_control_flow(InstructionSet& set);
void add_convert_instructions(InstructionSet& set);
void add_float_instructions(InstructionSet& set);
void add_general_comparisons(InstructionSet& set);
void add_half_instructions(InstructionSet& set);
void add_integer_instructions(InstructionSet& set);
void add_integer_intrinsics(InstructionSet& set);
void add_device_runtime_calls(InstructionSet& set);
void add_library_calls(InstructionSet& set);
void add_loads_and_stores(InstructionSet& set);
void add_matrix_products(InstructionSet& set);
void add_matrix_transfers(InstructionSet& set);
void add_memory_barriers(InstructionSet& set);
void add_move_instructions(InstructionSet& set);
void add_narrow_conversions(InstructionSet& set);
void add_packed_integer_instructions(InstructionSet& set);
void add_parameter_moves(InstructionSet& set);
void add_proxy_instructions(InstructionSet& set);
void add_surface_accesses(InstructionSet& set);
void add_texture_fetches(InstructionSet& set);
void add_warpgroup_instructions(InstructionSet& set);

}  // namespace warpbook::sim
