#include <algorithm>

#include "machine/address_space.hpp"
#include "machine/decode/decoder.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

// The frame grows by the most that any lane asks for. Each lane's address has its own bounds.
void allocate_on_stack(Execution& execution, const Instruction& instruction) {
  const std::uint64_t* sizes = execution.row<std::uint64_t>(instruction.operands[1]);
  std::uint64_t largest = 0;
  for_each_lane(execution.lanes, [&](unsigned lane) { largest = std::max(largest, sizes[lane]); });
  const std::uint32_t offset = execution.warp.grow_frame(
      instruction, execution.lanes, largest, static_cast<std::uint32_t>(instruction.immediate));
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const StackObject object{offset, static_cast<std::uint32_t>(sizes[lane])};
    execution.set(instruction.operands[0], lane, object.address());
  });
}

Handler decode_alloca(Decoder& decoder) {
  if (!decoder.take("u64")) return nullptr;
  decoder.add_operands({ptx::Type::u64, ptx::Type::u64});
  const std::uint64_t alignment = decoder.operand_count() > 2 ? decoder.operand(2).value : 8;
  decoder.instruction.immediate = alignment;
  const bool fits = std::has_single_bit(alignment) && alignment < StackObject::kStackBytes;
  return fits ? allocate_on_stack : nullptr;
}

}  // namespace

void add_alloca(InstructionSet& set) { set.add("alloca", decode_alloca); }

}  // namespace warpbook::sim
