#pragma once

#include "machine/instruction.hpp"

namespace warpbook::sim {

class Decoder;

void jump(Execution& execution, const Instruction& instruction);
// Its details are the Message.
void stop_as_unsupported(Execution& execution, const Instruction& instruction);

// Adds the results and the arguments of a `call`, and returns the name of what it calls.
std::string_view add_call_operands(Decoder& decoder);

}  // namespace warpbook::sim
