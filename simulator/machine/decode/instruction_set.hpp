#pragma once

#include <map>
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

 private:
  std::map<std::string_view, std::vector<Decode>> forms_;
};

}  // namespace warpbook::sim
