#include "machine/instructions/synchronisation/barriers.hpp"

#include "machine/decode/decoder.hpp"
#include "machine/execute/block.hpp"
#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

enum class Reduction : std::uint8_t { count, all, any };

// The sources are the barrier, the number of threads and the vote.
unsigned arrive(Execution& execution, const Instruction& instruction) {
  const std::span<const Operand> sources = instruction.sources();
  const unsigned lane = first_lane(execution.lanes);
  const unsigned barrier = execution.get(sources[0], lane) % Block::kBarriers;
  execution.warp.parent_block.arrive(execution.warp, instruction, execution.lanes, barrier,
                                     static_cast<std::uint32_t>(execution.get(sources[1], lane)),
                                     execution.predicate(sources[2]));
  return barrier;
}

void arrive_and_wait(Execution& execution, const Instruction& instruction) {
  execution.warp.wait(LaneGroup::State::at_barrier, arrive(execution, instruction));
}

void arrive_and_go_on(Execution& execution, const Instruction& instruction) {
  arrive(execution, instruction);
  execution.warp.parent_block.open_barriers();
}

Handler decode_barrier(Decoder& decoder) {
  decoder.take("cta");
  decoder.take("aligned");
  decoder.instruction.transfer = Transfer::resumes;
  decoder.instruction.flow = Flow::announced_by_handler;
  const bool reduces = decoder.take("red");
  const bool waits = reduces || decoder.take("sync");
  if (!waits && !decoder.take("arrive")) return nullptr;
  if (reduces) {
    const auto reduction = decoder.take_one_of({"popc", "and", "or"});
    if (!reduction) return nullptr;
    decoder.instruction.immediate = *reduction;
    decoder.add_result(decoder.operand(0), decoder.take_type());
  }
  std::size_t next = reduces ? 1 : 0;
  decoder.add_source(decoder.operand(next++), Type::u32);
  if (next + (reduces ? 1 : 0) < decoder.operand_count()) {
    decoder.add_source(decoder.operand(next++), Type::u32);
  } else {
    decoder.add_constant(0, Type::u32);
  }
  reduces ? decoder.add_source(decoder.operand(next), Type::pred)
          : decoder.add_constant(0, Type::pred);
  return waits ? arrive_and_wait : arrive_and_go_on;
}

}  // namespace

void deliver_reduction(Warp& warp, const LaneGroup& group, std::uint32_t votes,
                       std::uint32_t threads) {
  const Instruction& instruction = group.last();
  if (instruction.result_count == 0) return;
  warp.announce_step(*group.frame, instruction, group.lanes, Step::Kind::compute,
                     instruction.sources(), instruction.results());
  // Writing any other number to a predicate makes it true.
  const bool wants_all = static_cast<Reduction>(instruction.immediate) == Reduction::all;
  const std::uint32_t result = wants_all ? std::uint32_t{votes == threads} : votes;
  for_each_lane(group.lanes, [&](unsigned lane) {
    group.frame->registers.set(instruction.operands[0], lane, result);
  });
}

void add_barriers(InstructionSet& set) {
  set.add("bar", decode_barrier);
  set.add("barrier", decode_barrier);
}

}  // namespace warpbook::sim
