#pragma once

#include <ucontext.h>

// Lets a signal handler have its thread back, with SIGTRAP, after one more instruction. That is how
// a guarded page is closed again after an innocent access, so that a racing one beside it is still
// seen. Only x86-64 offers a program this, by its trap flag.
namespace warpbook::sim::cudart::single_step {

// Not for a handler. Stepping stays off under a debugger, which would take each trap for its own.
void enable_unless_traced();

// Does nothing where the trap could not be delivered. The caller must be right without it.
void begin(ucontext_t& thread);
// For a SIGTRAP: false if it is not the end of a step.
bool end(ucontext_t& thread);

}  // namespace warpbook::sim::cudart::single_step
