#include "runtime/host/crash.hpp"

#include <unistd.h>

#include <csignal>
#include <cstring>

#include "runtime/wording.hpp"

namespace warpbook::sim::cudart {
namespace {

Finding host_access_finding(const Allocation& buffer, const void* address,
                            const SourceLine& where) {
  const auto offset = static_cast<std::int64_t>(address_of(address) - buffer.address - buffer.lead);
  const std::string touched = "Host code touched byte " + std::to_string(offset) + " of ";
  if (!is_host_accessible(buffer)) {
    return {FindingKind::device_pointer_on_host,
            Severity::error,
            where,
            touched + describe(buffer) + ", which is in device memory.",
            offset < 0 ? "Release device memory with cudaFree, not with free or delete."
                       : "Only kernels can use device memory: move the values with cudaMemcpy, "
                         "and work on a host array here.",
            std::nullopt};
  }
  if (buffer.freed) {
    return {FindingKind::use_after_free,
            Severity::error,
            where,
            touched + describe_freed(buffer) + ".",
            "Free a buffer only after its last use.",
            buffer.freed_at.resolve()};
  }
  return {FindingKind::out_of_bounds,
          Severity::error,
          where,
          touched + describe(buffer) + ", which is outside it.",
          "Check the index, and that the size was given in bytes. Release CUDA's memory with "
          "cudaFree or cudaFreeHost, not with free or delete.",
          std::nullopt};
}

std::string explain(const Crash& crash, const Call& call) {
  if (crash.stack_overflow) {
    return "Host code ran out of stack. Look for endless recursion, or for a large local array "
           "that belongs in a std::vector.";
  }
  if (crash.signal == SIGABRT) {
    return "Host code aborted: an assert failed, an exception was not caught, or the C library "
           "found its heap damaged. Standard error says which.";
  }
  if (crash.signal == SIGFPE) return "Host code divided an integer by zero.";
  if (crash.signal == SIGILL) {
    return "Host code reached an illegal instruction. Does a function end without its return?";
  }
  if (crash.signal == SIGTRAP) return "Host code reached a trap or a breakpoint.";
  constexpr std::uint64_t kNullPage = 4096;
  const std::string pointer =
      address_of(crash.address) < kNullPage ? "a null or invalid pointer" : "an invalid pointer";
  if (crash.activity == Activity::user) {
    return "Host code crashed on " + pointer + " (" + strsignal(crash.signal) + ").";
  }
  return std::string(call.name()) + " crashed on " + pointer +
         ". A result is passed by its address, as in cudaMalloc(&pointer, bytes).";
}

}  // namespace

void CrashReporter::report(const Crash& crash) {
  const SourceLine where = HostSite::from_frames(crash.frames).resolve();
  report_.flush_launches();
  if (crash.from_outside) {
    std::string message = "The program was still running host code here when it was stopped.";
    if (!queue_.idle()) {
      message += " Device work was queued, and it runs only when the host waits for it.";
    }
    report_.stopped("interrupted", where, message);
  } else if (crash.activity == Activity::kernel) {
    report_.stopped("internal-error", where,
                    std::string("The simulator itself crashed while it ran a kernel (") +
                        strsignal(crash.signal) + ").");
    _exit(kWarpbookSimTroubleStatus);
  } else if (crash.activity == Activity::copy) {
    report_.add({FindingKind::bad_copy, Severity::error, where,
                 "The copy ran into host memory that does not exist or cannot be written.",
                 "Check that the host pointer is set, and that its array is as large as the copy.",
                 std::nullopt});
  } else if (const Allocation* buffer = buffers_.near(crash.address)) {
    report_.add(host_access_finding(*buffer, crash.address, where));
  } else {
    report_.stopped("crash", where, explain(crash, call_));
  }
}

}  // namespace warpbook::sim::cudart
