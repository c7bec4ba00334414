#include "runtime/api/entry.hpp"

#include <unistd.h>

#include <exception>
#include <mutex>
#include <new>

#include "machine/names.hpp"
#include "runtime/api/unimplemented.hpp"
#include "runtime/host/signals.hpp"

namespace warpbook::sim::cudart {
namespace {

Runtime& process_runtime() {
  static Runtime instance(Settings::from_environment(), stdout);
  return instance;
}

[[noreturn]] void stop_process(Runtime& runtime, const Stop& stop) {
  runtime.printed.flush();
  runtime.report.last_words(stop);
  _exit(stop.status);
}

[[noreturn]] void stop_in_trouble(Runtime& runtime, StopReason reason, const Message& message) {
  stop_process(runtime,
               {reason, runtime.call.site().resolve(),
                with(message, {{"call", runtime.call.name()}}), kWarpbookSimTroubleStatus});
}

[[gnu::constructor]] void start_runtime() {
  Runtime& runtime = process_runtime();
  install_signal_handlers(runtime.crashes, runtime.device, runtime.guard);
  unwritten_copies = &runtime.unwritten_copies;
}

// A library's destructor runs after the program's own, which may still free buffers.
[[gnu::destructor]] void finish_runtime() {
  api([](Runtime& runtime) { runtime.finish(); }, AfterFault::works);
}

}  // namespace

cudaError_t run_call(const char* name, AfterFault after_fault,
                     cudaError_t (*invoke)(void*, Runtime&), void* body) {
  // Recursive, because a callback may call exit.
  static std::recursive_mutex mutex;
  const std::lock_guard lock(mutex);
  const ActivityScope scope(Activity::runtime);
  Runtime& runtime = process_runtime();
  runtime.call.begin(name, this_thread);
  cudaError_t error = cudaSuccess;
  try {
    if (after_fault == AfterFault::fails) runtime.require_usable();
    error = invoke(body, runtime);
  } catch (const Failure& failure) {
    error = this_thread.last_error = failure.error;
    runtime.report.api_error(name, cudaGetErrorName(error), runtime.call.site());
  } catch (const Stop& stop) {
    stop_process(runtime, stop);
  } catch (const std::bad_alloc&) {
    stop_in_trouble(runtime, StopReason::out_of_memory, {"stop-out-of-memory"});
  } catch (const ptx::ImageError& image) {
    stop_in_trouble(runtime, StopReason::internal_error,
                    {"stop-simulator-failed", {{"error", image.message}}});
  } catch (const std::exception& exception) {
    stop_in_trouble(runtime, StopReason::internal_error,
                    {"stop-simulator-failed", {{"error", exception.what()}}});
  }
  if (!this_thread.in_callback) runtime.races.guard_pinned_memory(runtime.trial.running);
  return error;
}

void note_suspect_host_read(const std::byte* bytes, std::size_t size) {
  api([&](Runtime& runtime) { runtime.unwritten_copies.note_read(bytes, size); },
      AfterFault::works);
}

void stop_unimplemented(const char* feature) {
  stop_process(process_runtime(), unsupported({"unsupported-name", {{"name", feature}}}));
}

// The linker sends this library's registrations of static destructors here. None is run, because
// kernels and runtime calls go on after exit has begun to destroy static objects.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __wrap___cxa_atexit(void (*)(void*), void*, void*) { return 0; }

}  // namespace warpbook::sim::cudart
