#include "machine/decode/instruction_set.hpp"

#include <algorithm>

namespace warpbook::sim {
namespace {

bool by_opcode(const InstructionSet::Entry& a, const InstructionSet::Entry& b) {
  return a.opcode < b.opcode;
}

}  // namespace

void InstructionSet::add(std::string_view opcode, Decode decode) {
  const Entry entry{opcode, decode};
  entries_.insert(std::upper_bound(entries_.begin(), entries_.end(), entry, by_opcode), entry);
}

std::span<const InstructionSet::Entry> InstructionSet::find(std::string_view opcode) const {
  const auto [first, last] =
      std::equal_range(entries_.begin(), entries_.end(), Entry{opcode, nullptr}, by_opcode);
  return {first, last};
}

}  // namespace warpbook::sim
