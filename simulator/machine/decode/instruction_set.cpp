#include "machine/decode/instruction_set.hpp"

#include <algorithm>

namespace warpbook::sim {
namespace {

bool by_opcode(const InstructionSet::Form& a, const InstructionSet::Form& b) {
  return a.opcode < b.opcode;
}

}  // namespace

void InstructionSet::add(std::string_view opcode, Decode decode) {
  const Form form{opcode, decode};
  forms_.insert(std::upper_bound(forms_.begin(), forms_.end(), form, by_opcode), form);
}

std::span<const InstructionSet::Form> InstructionSet::find(std::string_view opcode) const {
  const auto [first, last] =
      std::equal_range(forms_.begin(), forms_.end(), Form{opcode, nullptr}, by_opcode);
  return {first, last};
}

}  // namespace warpbook::sim
