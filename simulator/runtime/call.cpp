#include "runtime/call.hpp"

#include <exception>
#include <mutex>
#include <new>

#include "runtime/runtime.hpp"
#include "runtime/signals.hpp"
#include "runtime/stop.hpp"

namespace warpbook::sim::cudart {

HostSite call_site() {
  if (this_thread.site == HostSite{}) this_thread.site = HostSite::capture();
  return this_thread.site;
}

void report_misuse(FindingKind kind, const std::string& message, const std::string& advice,
                   const std::optional<SourceLine>& related) {
  runtime().report.add({kind, Severity::error, call_site().resolve(), message, advice, related});
}

void refuse(cudaError_t error, FindingKind kind, const std::string& message,
            const std::string& advice, const std::optional<SourceLine>& related) {
  report_misuse(kind, message, advice, related);
  throw Failure{error};
}

cudaError_t run_call(const char* name, AfterFault after_fault, cudaError_t (*invoke)(void*),
                     void* body) {
  // Recursive, because a callback may call exit.
  static std::recursive_mutex mutex;
  const std::lock_guard lock(mutex);
  const ActivityScope scope(Activity::runtime);
  this_thread.call = name;
  this_thread.site = {};
  cudaError_t error = cudaSuccess;
  try {
    if (after_fault == AfterFault::fails) {
      require(!this_thread.in_callback, cudaErrorNotPermitted);
      runtime().throw_if_faulted();
    }
    error = invoke(body);
  } catch (const Failure& failure) {
    error = this_thread.last_error = failure.error;
    runtime().report.api_error(name, cudaGetErrorName(error), call_site());
  } catch (const std::bad_alloc&) {
    stop_process("out-of-memory", call_site().resolve(),
                 std::string("This machine ran out of memory in ") + name +
                     ". The simulator needs several bytes for each byte of device memory. Use "
                     "smaller arrays, close other programs, or raise `ulimit -v`.",
                 kWarpbookSimTroubleStatus);
  } catch (const std::exception& exception) {
    stop_process("internal-error", call_site().resolve(),
                 std::string("The simulator failed in ") + name + ": " + exception.what(),
                 kWarpbookSimTroubleStatus);
  }
  if (!this_thread.in_callback) runtime().races.guard_pinned_memory(runtime().trial.running);
  return error;
}

}  // namespace warpbook::sim::cudart
