#pragma once

#include "machine/decode/decoder.hpp"
#include "machine/execute/memory_access.hpp"

namespace warpbook::sim {

// Takes the modifiers that loads, stores and atomics share: space, ordering, scope and cache hints.
AccessForm take_access_form(Decoder& decoder, AccessKind kind);
Scope take_scope(Decoder& decoder);
// Takes .v2, .v4 or .v8, and returns the items of the operand, which must be that many.
std::span<const ptx::Operand> take_vector(Decoder& decoder, std::size_t operand);

}  // namespace warpbook::sim
