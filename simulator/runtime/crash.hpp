#pragma once

#include <span>

#include "runtime/signals.hpp"

namespace warpbook::sim::cudart {

// A signal that ends the process.
struct Crash {
  int signal = 0;
  const void* address = nullptr;  // Of a bad access.
  bool from_outside = false;      // Sent to end the program, and no fault of its own.
  bool stack_overflow = false;
  Activity activity = Activity::user;
  const char* call = "";  // The thread's latest runtime call.
  std::span<void*> frames = {};
};

// Explains it as a finding where CUDA memory is involved, and otherwise as a stop.
void report_crash(const Crash& crash);

}  // namespace warpbook::sim::cudart
