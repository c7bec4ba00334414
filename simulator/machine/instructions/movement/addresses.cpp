// Taking addresses, and converting them between state spaces.
#include "machine/instructions/movement/addresses.hpp"

#include "machine/decode/decoder.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

using ptx::StateSpace;
using ptx::Type;

template <class T>
void add_to_row(Execution& execution, const Instruction& instruction) {
  const T* in = execution.row<T>(instruction.operands[1]);
  const auto addend = static_cast<T>(instruction.immediate);
  execution.assign<T>(instruction.operands[0], [=](unsigned lane) { return in[lane] + addend; });
}

template <class Index>
void add_index(Execution& execution, const Instruction& instruction) {
  const auto* bases = execution.row<std::uint64_t>(instruction.operands[1]);
  const Index* indices = execution.row<Index>(instruction.operands[2]);
  const auto count = static_cast<unsigned>(instruction.immediate);
  execution.assign<std::uint64_t>(instruction.operands[0], [=](unsigned lane) {
    return bases[lane] + (static_cast<std::uint64_t>(indices[lane]) << count);
  });
}

void is_in_space(Execution& execution, const Instruction& instruction) {
  const auto* addresses = execution.row<std::uint64_t>(instruction.operands[1]);
  const auto wanted = static_cast<StateSpace>(instruction.immediate);
  const bool only_own_block = wanted == StateSpace::shared && !instruction.details_as<bool>();
  LaneMask inside = 0;
  for_each_lane(execution.lanes, [&](unsigned lane) {
    if (only_own_block && SharedAddress::of(addresses[lane] - kSharedBase).block != 0) return;
    if (state_space_of(execution.warp, addresses[lane]) == wanted) inside |= lane_bit(lane);
  });
  execution.assign_predicate(instruction.operands[0], inside);
}

Handler decode_stack_variable(Decoder& decoder) {
  const auto object = decoder.scope.stack_variable(decoder.statement);
  if (!object) return nullptr;
  decoder.add_result(decoder.operand(0), decoder.take_type());
  decoder.operand(2);
  decoder.instruction.immediate = pack(*object);
  return stack_address;
}

Handler decode_cvta(Decoder& decoder) {
  const bool from_generic = decoder.take("to");
  const StateSpace space = decoder.take_space();
  if (!decoder.take("u64")) return nullptr;
  decoder.add_operands({Type::u64, Type::u64});
  decoder.instruction.flow = Flow::copy;
  if (space != StateSpace::shared) return copy_handler(Width::doubleword);
  decoder.instruction.immediate = from_generic ? -kSharedBase : kSharedBase;
  decoder.instruction.idiom = Idiom::displacement;
  return add_to_row<std::uint64_t>;
}

Handler decode_isspacep(Decoder& decoder) {
  decoder.set_details(decoder.statement.opcode.ends_with("::cluster"));
  decoder.instruction.immediate = static_cast<std::uint64_t>(decoder.take_space());
  decoder.add_operands({Type::pred, Type::u64});
  return is_in_space;
}

}  // namespace

void stack_address(Execution& execution, const Instruction& instruction) {
  const auto offset = static_cast<std::uint32_t>(instruction.immediate >> 32);
  const StackObject object{execution.warp.frame().stack_begin + offset,
                           static_cast<std::uint32_t>(instruction.immediate)};
  execution.broadcast(instruction.operands[0], object.address());
}

void shared_address(Execution& execution, const Instruction& instruction) {
  const std::vector<std::uint32_t>& addresses = execution.warp.launch.loaded.shared_addresses;
  const bool is_reachable = instruction.immediate < addresses.size();
  execution.broadcast(instruction.operands[0], is_reachable ? addresses[instruction.immediate] : 0);
}

void add_immediate(Execution& execution, const Instruction& instruction) {
  const bool is_word = instruction.operands[0].width == Width::word;
  (is_word ? add_to_row<std::uint32_t> : add_to_row<std::uint64_t>)(execution, instruction);
}

Handler indexing_handler(bool is_signed) {
  return is_signed ? add_index<std::int32_t> : add_index<std::uint32_t>;
}

void add_address_operations(InstructionSet& set) {
  set.add("add", decode_stack_variable);
  set.add("cvta", decode_cvta);
  set.add("isspacep", decode_isspacep);
}

}  // namespace warpbook::sim
