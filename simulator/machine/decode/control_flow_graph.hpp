#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "machine/routine.hpp"

namespace warpbook::sim {

struct ControlFlowGraph {
  struct Block {
    std::uint32_t begin = 0, end = 0;  // Instructions.
    bool falls_through = false;
    std::vector<std::uint32_t> successors, predecessors;
  };

  // The last instruction must not fall through.
  explicit ControlFlowGraph(std::span<const Instruction> code);

  std::vector<Block> blocks;            // In the order of the code.
  std::vector<std::uint32_t> block_of;  // For each instruction.
};

// The executor always runs the lanes that are furthest behind. This lays the code out so that they
// then meet the others: each block follows all that lead to it, and a loop is in one piece, with a
// single jump back at its end. Jumps to the next instruction are dropped.
std::vector<Instruction> order_for_reconvergence(std::vector<Instruction> code,
                                                 const ControlFlowGraph& graph);

// The registers that some path reads before it writes them.
std::vector<Operand> unassigned_registers(const Routine& routine, const ControlFlowGraph& graph);

}  // namespace warpbook::sim
