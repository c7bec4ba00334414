#pragma once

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
  struct Form {
    std::string_view opcode;  // Without modifiers.
    Decode decode;
  };

  void add(std::string_view opcode, Decode decode);
  [[nodiscard]] std::span<const Form> find(std::string_view opcode) const;

 private:
  std::vector<Form> forms_;  // Sorted.
};

}  // namespace warpbook::sim
