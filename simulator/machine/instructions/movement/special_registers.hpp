#pragma once

#include <string_view>

#include "machine/instruction.hpp"

namespace warpbook::sim {

// The handler that writes a special register such as %tid.x to operand 0. Null for other names.
Handler special_register(std::string_view name);

}  // namespace warpbook::sim
