#include "machine/decode/control_flow_graph.hpp"

#include <algorithm>
#include <utility>

#include "machine/instructions/control/control_flow.hpp"

namespace warpbook::sim {
namespace {

using Indices = std::vector<std::uint32_t>;
constexpr std::uint32_t kNowhere = ~std::uint32_t{0};

// The reachable blocks. Those that need not follow one another keep the order of the code.
Indices reverse_postorder(const ControlFlowGraph& graph) {
  Indices order;
  std::vector<bool> seen(graph.blocks.size());
  std::vector<std::pair<std::uint32_t, std::size_t>> path{{0, 0}};
  seen[0] = true;
  while (!path.empty()) {
    const Indices& successors = graph.blocks[path.back().first].successors;
    if (path.back().second == successors.size()) {
      order.push_back(path.back().first);
      path.pop_back();
    } else if (const std::uint32_t next = successors.rbegin()[path.back().second++]; !seen[next]) {
      seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

// A block, or the latch of the loop that starts at it: the jump back that all its lanes take.
struct Piece {
  Indices key;  // The ranks of the enclosing loops' headers, outermost first, and then its own.
  std::uint32_t block = 0;
  bool is_latch = false;
};

std::vector<Piece> sorted_pieces(const ControlFlowGraph& graph, const Indices& order,
                                 const Indices& rank) {
  std::vector<Piece> pieces;
  std::vector<Indices> loops(graph.blocks.size());
  for (const std::uint32_t header : order) {
    // Walk back from the jumps to the header, without passing it.
    bool is_loop = false;
    for (Indices pending = graph.blocks[header].predecessors; !pending.empty();) {
      const std::uint32_t block = pending.back();
      pending.pop_back();
      if (rank[block] == kNowhere || rank[block] < rank[header]) continue;
      is_loop = true;
      if (block == header || (!loops[block].empty() && loops[block].back() == rank[header])) {
        continue;
      }
      loops[block].push_back(rank[header]);
      const Indices& predecessors = graph.blocks[block].predecessors;
      pending.insert(pending.end(), predecessors.begin(), predecessors.end());
    }
    Indices& key = loops[header];
    key.push_back(rank[header]);
    pieces.push_back({key, header, false});
    if (is_loop) {
      pieces.push_back({key, header, true});
      pieces.back().key.push_back(kNowhere);
    }
  }
  std::ranges::sort(pieces, {}, &Piece::key);
  return pieces;
}

bool is_plain_jump(const Instruction& instruction) {
  return instruction.run == jump && !instruction.guarded;
}

Instruction make_jump(std::uint32_t target, const Site* site) {
  Instruction instruction;
  instruction.run = jump;
  instruction.plain = false;
  instruction.helper = true;
  instruction.transfer = Transfer::jumps;
  instruction.flow = Flow::announced_by_handler;
  instruction.site = site;
  instruction.targets = {target};
  return instruction;
}

}  // namespace

ControlFlowGraph::ControlFlowGraph(std::span<const Instruction> code) {
  std::vector<bool> starts_block(code.size() + 1);
  starts_block[0] = true;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code[i].transfer == Transfer::jumps) starts_block[i + 1] = true;
    for (const std::uint32_t target : code[i].targets) starts_block[target] = true;
  }
  for (std::uint32_t i = 0; i < code.size(); ++i) {
    if (starts_block[i]) blocks.emplace_back().begin = i;
    blocks.back().end = i + 1;
    block_of.push_back(static_cast<std::uint32_t>(blocks.size() - 1));
  }
  for (std::uint32_t index = 0; index < blocks.size(); ++index) {
    Block& block = blocks[index];
    const Instruction& last = code[block.end - 1];
    block.falls_through = last.transfer != Transfer::jumps || last.guarded;
    if (block.falls_through) block.successors.push_back(index + 1);
    for (const std::uint32_t target : last.targets) block.successors.push_back(block_of[target]);
    for (const std::uint32_t next : block.successors) blocks[next].predecessors.push_back(index);
  }
}

std::vector<Instruction> order_for_reconvergence(std::vector<Instruction> code,
                                                 const ControlFlowGraph& graph) {
  const Indices order = reverse_postorder(graph);
  Indices rank(graph.blocks.size(), kNowhere);
  for (std::uint32_t i = 0; i < order.size(); ++i) rank[order[i]] = i;
  const std::vector<Piece> pieces = sorted_pieces(graph, order, rank);
  Indices piece_of(graph.blocks.size()), latch_of(graph.blocks.size());
  for (std::uint32_t i = 0; i < pieces.size(); ++i) {
    (pieces[i].is_latch ? latch_of : piece_of)[pieces[i].block] = i;
  }

  // Until all are placed, targets count pieces.
  std::vector<Instruction> ordered;
  Indices starts;
  for (std::uint32_t i = 0; i < pieces.size(); ++i) {
    starts.push_back(static_cast<std::uint32_t>(ordered.size()));
    const std::uint32_t index = pieces[i].block;
    const ControlFlowGraph::Block& block = graph.blocks[index];
    if (pieces[i].is_latch) {
      ordered.push_back(make_jump(piece_of[index], code[block.begin].site));
      continue;
    }
    const auto piece_for = [&](std::uint32_t next) {
      return rank[next] <= rank[index] ? latch_of[next] : piece_of[next];
    };
    for (std::uint32_t at = block.begin; at < block.end; ++at) {
      for (std::uint32_t& target : code[at].targets) target = piece_for(graph.block_of[target]);
      ordered.push_back(std::move(code[at]));
    }
    if (block.falls_through)
      ordered.push_back(make_jump(piece_for(index + 1), ordered.back().site));
    if (is_plain_jump(ordered.back()) && ordered.back().targets[0] == i + 1) ordered.pop_back();
  }
  for (Instruction& instruction : ordered) {
    for (std::uint32_t& target : instruction.targets) target = starts[target];
  }
  return ordered;
}

std::vector<Operand> unassigned_registers(const Routine& routine, const ControlFlowGraph& graph) {
  // For each register: the blocks that write it, and those that read it before they do.
  std::vector<Indices> writers(routine.register_count), readers(routine.register_count);
  std::vector<Operand> operands(routine.register_count);
  for (std::size_t at = 0; at < routine.code.size(); ++at) {
    const Instruction& instruction = routine.code[at];
    const std::uint32_t block = graph.block_of[at];
    const auto read = [&](const Operand& operand) {
      const RegisterId id = operand.id;
      if (id != kNoRegister && (writers[id].empty() || writers[id].back() != block)) {
        operands[id] = operand;
        readers[id].push_back(block);
      }
    };
    read(instruction.guard);
    for (const Operand& source : instruction.sources()) read(source);
    for (const Operand& result : instruction.results()) writers[result.id].push_back(block);
  }
  for (const Operand& input : routine.inputs) readers[input.id].clear();

  std::vector<Operand> unassigned;
  Indices closed_for(graph.blocks.size(), kNoRegister);
  for (RegisterId id = 0; id < routine.register_count; ++id) {
    for (const std::uint32_t block : writers[id]) closed_for[block] = id;
    Indices& pending = readers[id];
    while (!pending.empty() && pending.back() != 0) {
      const std::uint32_t block = pending.back();
      pending.pop_back();
      for (const std::uint32_t previous : graph.blocks[block].predecessors) {
        if (std::exchange(closed_for[previous], id) != id) pending.push_back(previous);
      }
    }
    if (!pending.empty()) unassigned.push_back(operands[id]);
  }
  return unassigned;
}

}  // namespace warpbook::sim
