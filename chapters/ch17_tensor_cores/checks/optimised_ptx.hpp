// The answer's instructions, for tasks whose point is which ones it uses, and in what order.
#pragma once

#include <fstream>
#include <sstream>

#include "harness/check.hpp"

namespace warpbook {

struct PtxInstruction {
  std::vector<std::string> labels;
  bool is_guarded = false;
  std::string opcode;
  std::vector<std::string> operands;  // Without their brackets. Results come first.

  [[nodiscard]] bool is(std::string_view start) const { return opcode.starts_with(start); }
};

struct PtxFunction {
  bool is_kernel = false;
  std::vector<PtxInstruction> instructions;
};

inline PtxInstruction read_instruction(std::string statement) {
  std::ranges::replace_if(
      statement, [](char c) { return std::string_view(",{}()[]").find(c) != std::string::npos; },
      ' ');
  PtxInstruction instruction;
  std::istringstream words(statement);
  for (std::string word; words >> word;) {
    if (!instruction.opcode.empty()) {
      instruction.operands.push_back(word);
    } else if (word.ends_with(':')) {
      instruction.labels.push_back(word.substr(0, word.size() - 1));
    } else if (word.starts_with('@')) {
      instruction.is_guarded = true;
    } else {
      instruction.opcode = word;
    }
  }
  return instruction;
}

inline std::vector<PtxFunction> read_functions(std::istream& ptx) {
  std::vector<PtxFunction> functions(1);
  std::string statement;
  for (std::string line; std::getline(ptx, line);) {
    line = line.substr(0, line.find("//"));
    const bool is_kernel = line.find(".entry ") != std::string::npos;
    if (is_kernel || line.find(".func ") != std::string::npos) functions.push_back({is_kernel, {}});
    if (line.starts_with("\t.loc\t")) continue;  // It has no semicolon.
    for (const char c : line + ' ') {
      if (c == ';') {
        functions.back().instructions.push_back(read_instruction(std::exchange(statement, "")));
      } else {
        statement += c;
      }
    }
  }
  return functions;
}

// The grader keeps it beside a debug build. Its functions are inlined, and its dead code is gone.
inline const std::vector<PtxFunction>& optimised_ptx() {
  static const std::vector<PtxFunction> functions = [] {
    std::ifstream beside(settings().program + ".optimised/only.ptx");
    if (!beside) fail(Message{"ch17-no-ptx"}, Status::error);
    return read_functions(beside);
  }();
  return functions;
}

// Whether some instruction's opcode starts so.
inline bool uses_instruction(std::string_view start) {
  return std::ranges::any_of(optimised_ptx(), [&](const PtxFunction& function) {
    return std::ranges::any_of(function.instructions,
                               [&](const PtxInstruction& each) { return each.is(start); });
  });
}

}  // namespace warpbook
