#pragma once

#include "machine/decode/function_scope.hpp"

namespace warpbook::sim {

// Half of a -G build is moves, and the three steps of each array index. This propagates copies and
// constants, reuses what a line computes twice, makes an index one instruction, and removes what is
// then unused. Counts do not change: see Routine::removed. The code must have its final order.
void simplify(FunctionScope& scope);

}  // namespace warpbook::sim
