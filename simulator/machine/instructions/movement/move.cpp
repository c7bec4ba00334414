#include "machine/decode/function_scope.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/lanewise.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

// The immediate of both is the number of bits in a piece.
void pack_pieces(Execution& execution, const Instruction& instruction) {
  const std::span<const Operand> pieces = instruction.sources();
  const std::uint64_t bits = instruction.immediate, mask = (std::uint64_t{1} << bits) - 1;
  for_each_lane(execution.lanes, [&](unsigned lane) {
    std::uint64_t whole = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      whole |= (execution.get(pieces[i], lane) & mask) << (i * bits);
    }
    execution.set(instruction.operands[0], lane, whole);
  });
}

void unpack_pieces(Execution& execution, const Instruction& instruction) {
  const std::uint64_t bits = instruction.immediate, mask = (std::uint64_t{1} << bits) - 1;
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const std::uint64_t whole = execution.get(instruction.operands.back(), lane);
    for (std::size_t i = 0; i < instruction.result_count; ++i) {
      execution.set(instruction.operands[i], lane, whole >> (i * bits) & mask);
    }
  });
}

Handler decode_mov(Decoder& decoder) {
  const Type type = decoder.take_type();
  const std::span<const ptx::Operand> results = decoder.elements(0), sources = decoder.elements(1);
  const std::size_t pieces = results.size() * sources.size();
  if (ptx::size_of(type) % pieces != 0 || (results.size() > 1 && sources.size() > 1))
    return nullptr;
  for (const ptx::Operand& result : results) {
    decoder.add_result(result, results.size() == 1 ? type : Type::b32);
  }
  for (const ptx::Operand& source : sources) {
    decoder.add_source(source, sources.size() == 1 ? type : Type::b32);
  }
  decoder.instruction.flow = Flow::copy;
  if (pieces == 1) return copy_handler(width_of(type));
  decoder.instruction.immediate = 8 * ptx::size_of(type) / pieces;
  return results.size() == 1 ? pack_pieces : unpack_pieces;
}

Handler decode_selp(Decoder& decoder) {
  const Type type = decoder.take_type();
  if (type == Type::pred) return nullptr;
  decoder.add_operands({type, type, type, Type::pred});
  decoder.instruction.flow = Flow::select;
  return with_register(ptx::size_of(type) == 8 ? Type::b64 : Type::b32, []<class T>(T) {
    return handler_for([](T a, T b, bool first) { return first ? a : b; });
  });
}

}  // namespace

void add_move_instructions(InstructionSet& set) {
  set.add("mov", decode_mov);
  set.add("selp", decode_selp);
}

}  // namespace warpbook::sim
