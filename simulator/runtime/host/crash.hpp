#pragma once

#include <span>

#include "runtime/host/signals.hpp"
#include "runtime/memory/buffers.hpp"
#include "runtime/report.hpp"
#include "runtime/streams/work_queue.hpp"

namespace warpbook::sim::cudart {

// A signal that ends the process.
struct Crash {
  int signal = 0;
  const void* address = nullptr;  // Of a bad access.
  bool from_outside = false;      // Sent to end the program, and no fault of its own.
  bool stack_overflow = false;
  Activity activity = Activity::user;
  std::span<void*> frames = {};
};

// Explains a crash as a finding where CUDA memory is involved, and otherwise as a stop.
struct CrashReporter {
  void describe(const Crash& crash);

  Report& report;
  Buffers& buffers;
  const WorkQueue& queue;
  const Call& call;
};

}  // namespace warpbook::sim::cudart
