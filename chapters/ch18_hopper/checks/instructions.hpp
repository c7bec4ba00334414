// Hopper's instructions, for the tasks that are about one.
#pragma once

#include "../../ch17_tensor_cores/checks/optimised_ptx.hpp"

namespace warpbook {

// Some opcode must start so, and hold `part` further on.
inline void require_instruction(std::string_view start, std::string_view part,
                                const Message& otherwise) {
  if (on_gpu()) return;
  const auto matches = [&](const PtxInstruction& each) {
    return each.is(start) && each.opcode.find(part) != std::string::npos;
  };
  const auto has_one = [&](const PtxFunction& function) {
    return std::ranges::any_of(function.instructions, matches);
  };
  require(std::ranges::any_of(optimised_ptx(), has_one), otherwise);
}

inline void require_tensor_load() {
  require_instruction("cp.async.bulk.tensor", "mbarrier", Message{"ch18-no-tensor-load"});
}

}  // namespace warpbook
