// A cluster's barrier, and addresses in the shared memory of its other blocks.
#include "machine/decode/decoder.hpp"
#include "machine/execute/cluster.hpp"
#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

void arrive_in_cluster(Execution& execution, const Instruction& instruction) {
  Cluster& cluster = execution.warp.parent_block.cluster;
  cluster.arrive(execution.warp, execution.lanes, instruction.immediate != 0);
  cluster.open_barrier();
}

void wait_for_cluster(Execution& execution, const Instruction& /*instruction*/) {
  Warp& warp = execution.warp;
  if (warp.parent_block.cluster.holds_back(warp, execution.lanes)) {
    warp.wait(LaneGroup::State::at_barrier, Block::kClusterBarrier);
  }
}

Handler decode_cluster_barrier(Decoder& decoder) {
  if (!decoder.take("cluster")) return nullptr;
  decoder.take("aligned");
  if (decoder.take("arrive")) {
    decoder.instruction.immediate = decoder.take_one_of({"release", "relaxed"}) != 1 ? 1 : 0;
    return arrive_in_cluster;
  }
  if (!decoder.take("wait")) return nullptr;
  decoder.take("acquire");
  Instruction wait;
  wait.run = wait_for_cluster;
  wait.helper = true;
  wait.transfer = Transfer::resumes;
  decoder.precede_with(std::move(wait));
  return [](Execution& execution, const Instruction&) {
    execution.warp.parent_block.cluster.depart(execution.warp, execution.lanes);
  };
}

Handler decode_mapa(Decoder& decoder) {
  decoder.take_space();
  const Type type = decoder.take_type();
  decoder.add_operands({type, type, Type::u32});
  return [](Execution& execution, const Instruction& instruction) {
    const std::vector<Operand>& operands = instruction.operands;
    for_each_lane(execution.lanes, [&](unsigned lane) {
      execution.set(operands[0], lane,
                    execution.warp.parent_block.mapped(execution.get(operands[1], lane),
                                                       execution.get(operands[2], lane)));
    });
  };
}

Handler decode_getctarank(Decoder& decoder) {
  decoder.take_space();
  decoder.add_operands({Type::u32, decoder.take_type()});
  return [](Execution& execution, const Instruction& instruction) {
    for_each_lane(execution.lanes, [&](unsigned lane) {
      const auto address = static_cast<std::uint32_t>(execution.get(instruction.operands[1], lane));
      const std::uint64_t block = SharedAddress::of(address).block;
      execution.set(instruction.operands[0], lane,
                    block == 0 ? execution.warp.parent_block.rank : block - 1);
    });
  };
}

}  // namespace

void add_cluster_instructions(InstructionSet& set) {
  set.add("barrier", decode_cluster_barrier);
  set.add("mapa", decode_mapa);
  set.add("getctarank", decode_getctarank);
}

}  // namespace warpbook::sim
