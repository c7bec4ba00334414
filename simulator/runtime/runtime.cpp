#include "runtime/runtime.hpp"

#include <unistd.h>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "runtime/signals.hpp"
#include "runtime/stop.hpp"

namespace warpbook::sim::cudart {
namespace {

template <class Number>
Number number_from_environment(const char* name, Number otherwise) {
  const char* text = std::getenv(name);
  if (text == nullptr) return otherwise;
  const char* end = text + std::strlen(text);
  Number number = 0;
  if (std::from_chars(text, end, number).ptr == end && number > 0) return number;
  std::fprintf(stderr, "warpbook: %s must be a positive whole number, not \"%s\"\n", name, text);
  _exit(kUnsupportedStatus);
}

bool launches_are_to_block() {
  const char* value = std::getenv("CUDA_LAUNCH_BLOCKING");
  return value != nullptr && std::strcmp(value, "1") == 0;
}

[[gnu::constructor]] void start_runtime() {
  runtime();
  install_signal_handlers();
}

// A library's destructor runs after the program's own, which may still free buffers.
[[gnu::destructor]] void finish_runtime() {
  api(
      [] {
        runtime().exiting = true;
        runtime().drain_silently();
        runtime().report.flush_launches();
        runtime().report_leaks();
      },
      AfterFault::works);
}

}  // namespace

Runtime::Runtime()
    : card(number_from_environment("WARPBOOK_SIM_ARCH", 75)),
      step_limit(number_from_environment("WARPBOOK_SIM_STEP_LIMIT", LaunchConfig{}.step_limit)),
      blocking_launches(launches_are_to_block()) {}

void Runtime::flush_printed() {
  if (!silent && !printed.empty()) std::fwrite(printed.data(), 1, printed.size(), stdout);
  printed.clear();
}

void Runtime::drain_silently() {
  silent = true;
  queue.run_all();
  flush_printed();
  silent = false;
}

std::uint32_t Runtime::report_leaks() {
  // After a fault cudaFree fails, through no further mistake of the program's.
  return context.fault == cudaSuccess ? buffers.report_leaks() : 0;
}

std::vector<Observer*> Runtime::all_observers() {
  std::vector<Observer*> all = analyses.observers();
  all.push_back(&races);
  all.push_back(&report);
  return all;
}

Runtime& runtime() {
  static Runtime instance;
  return instance;
}

// The linker sends this library's registrations of static destructors here. None is run, because
// kernels and runtime calls go on after exit has begun to destroy static objects.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __wrap___cxa_atexit(void (*)(void*), void*, void*) { return 0; }

}  // namespace warpbook::sim::cudart
