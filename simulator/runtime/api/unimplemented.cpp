// A weak definition of every function of the toolkit's library. The other files override those that
// the simulator supports; the rest fail by name.
#include "runtime/api/unimplemented.hpp"

#define CALL(name) \
  extern "C" [[gnu::weak]] void name() { warpbook::sim::cudart::stop_unimplemented(#name); }
#define PER_THREAD_CALL(name, plain)
#include "toolkit_symbols.inc"
