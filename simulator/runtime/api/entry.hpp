#pragma once

#include <type_traits>

#include "runtime/runtime.hpp"

namespace warpbook::sim::cudart {

inline constinit thread_local ThreadState this_thread;

enum class AfterFault { fails, works };

cudaError_t run_call(const char* name, AfterFault after_fault,
                     cudaError_t (*invoke)(void* body, Runtime&), void* body);

// Runs the body of an exported function under the one lock, hands it the process's runtime, and
// records its error. The body throws Failure or Stop, or returns a status.
template <class Body>
cudaError_t api(Body body, AfterFault after_fault = AfterFault::fails,
                const char* name = __builtin_FUNCTION()) {
  const auto invoke = [](void* erased, Runtime& runtime) {
    if constexpr (std::is_void_v<std::invoke_result_t<Body, Runtime&>>) {
      (*static_cast<Body*>(erased))(runtime);
      return cudaSuccess;
    } else {
      return (*static_cast<Body*>(erased))(runtime);
    }
  };
  return run_call(name, after_fault, invoke, &body);
}

// Null until the runtime is ready, since its own constructor may call the program's operator new.
inline constinit const UnwrittenCopies* unwritten_copies = nullptr;

void note_suspect_host_read(const std::byte* bytes, std::size_t size);

// Host code is about to read these bytes. It comes here for every read.
[[gnu::always_inline]] inline void note_host_read(const std::byte* bytes, std::size_t size) {
  if (unwritten_copies && unwritten_copies->may_be_unwritten(bytes)) [[unlikely]] {
    note_suspect_host_read(bytes, size);
  }
}

}  // namespace warpbook::sim::cudart
