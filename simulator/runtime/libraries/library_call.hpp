// All that a stand-in for one of CUDA's libraries sees of the runtime. The stand-ins are linked
// into the program, so they reach it through virtual functions and the two exported ones below.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "runtime/failure.hpp"
#include "runtime/libraries/layout.hpp"
#include "warpbook_enums.hpp"
#include "warpbook_message.hpp"

namespace warpbook::sim::cudart {

// A pointer argument, and the elements that the call uses there.
struct Operand {
  const char* name;  // As the library's documentation has it.
  const void* start;
  std::int64_t element_bytes;
  Layout layout = {};
  std::int64_t skipped = 0;    // Elements before this matrix of a batch.
  std::int64_t alignment = 1;  // Beyond that of an element.
  const char* advice_if_on_host = "library-advice-device-buffer";
  const char* advice_if_unwritten = "unwritten-advice-global";
};

enum class OperandUse { read, write, update };

// Memory as a library's work sees it, when its turn has come.
class OperandMemory {
 public:
  virtual ~OperandMemory() = default;
  // Checks and records the use, and returns where the elements really are. A fault is a finding,
  // and ends the work as it would end a kernel.
  virtual std::byte* reach(const Operand& operand, OperandUse use) = 0;
};

struct LibraryWork {
  std::function<void(OperandMemory&)> run;
  std::vector<const void*> pointers;  // For finding races with the host over pinned memory.
  bool host_waits = false;
};

// The library call in progress. What a runtime call would fail with is thrown as a Failure, and
// does not become the program's last error.
class LibraryCall {
 public:
  virtual ~LibraryCall() = default;

  virtual void issue(cudaStream_t stream, LibraryWork work) = 0;
  // As cudaMemcpy2D, or with a stream as cudaMemcpy2DAsync.
  virtual void copy(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch,
                    cudaExtent extent, cudaMemcpyKind kind, const cudaStream_t* stream) = 0;
  virtual void wait_for_device() = 0;
  virtual void require_usable() = 0;
  // A stream capture forbids it.
  virtual void require_may_allocate() = 0;
  [[nodiscard]] virtual int capability() const = 0;
  [[nodiscard]] virtual bool is_on_device(const void* pointer) = 0;
  // False, with a finding, if the host cannot use so many bytes there.
  virtual bool check_on_host(const char* name, const void* start, std::size_t bytes,
                             const char* advice_if_on_device) = 0;

  // The message gains the argument `call`.
  virtual void report(FindingKind kind, const Message& message, const Message& advice) = 0;
  [[noreturn]] virtual void stop_unsupported(const Message& message) = 0;
};

// Runs `body` under the runtime's lock.
extern "C" void warpbook_sim_library_call(const char* name,
                                          const std::function<void(LibraryCall&)>& body);
// What a function with no stand-in calls. `warpbook run` links those that a program needs.
extern "C" void warpbook_sim_unsupported_call(const char* name, const char* library);

}  // namespace warpbook::sim::cudart
