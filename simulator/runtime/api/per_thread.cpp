// With `--default-stream per-thread`, programs call twins such as cudaMemcpy_ptds. Each twin is the
// plain function with another meaning of stream 0.
#include "runtime/api/compiler_calls.hpp"
#include "runtime/api/entry.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace warpbook::sim::cudart {
namespace {

template <auto Plain>
struct PerThreadTwin;

template <class... Arguments, cudaError_t (*Plain)(Arguments...)>
struct PerThreadTwin<Plain> {
  static cudaError_t call(Arguments... arguments) {
    this_thread.per_thread_default_stream = true;
    const cudaError_t error = Plain(arguments...);
    this_thread.per_thread_default_stream = false;
    return error;
  }
};

}  // namespace

// An indirect function is the one way to give a template's instance a C name.
#define CALL(name)
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PER_THREAD_CALL(name, plain)                                          \
  extern "C" auto* resolve_##name() { return &PerThreadTwin<(plain)>::call; } \
  extern "C" [[gnu::ifunc("resolve_" #name)]] decltype(plain) name;
// NOLINTEND(bugprone-macro-parentheses)
#include "toolkit_symbols.inc"

}  // namespace warpbook::sim::cudart

#pragma GCC diagnostic pop
