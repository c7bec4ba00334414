#pragma once

#include <functional>

#include "core/finding.hpp"
#include "core/host_site.hpp"
#include "runtime/failure.hpp"
#include "runtime/streams/work.hpp"

namespace warpbook::sim::cudart {

// What CUDA keeps for each host thread.
struct ThreadState {
  cudaError_t last_error = cudaSuccess;
  bool in_callback = false;
  bool per_thread_default_stream = false;
  cudaStream_t own_stream = nullptr;  // What cudaStreamPerThread means here.
  cudaStreamCaptureMode capture_mode = cudaStreamCaptureModeGlobal;
};

// The runtime call in progress. There is only one, since calls take turns under a lock.
class Call {
 public:
  explicit Call(FindingSink& findings) : findings_(findings) {}

  void begin(const char* name, ThreadState& thread) { state_ = {name, &thread, {}}; }
  [[nodiscard]] const char* name() const { return state_.name; }
  [[nodiscard]] ThreadState& thread() const { return *state_.thread; }
  // Captured when it is first asked for, since many calls never need it.
  HostSite site();
  void set_site(const HostSite& site) { state_.site = site; }

  // Describes work that this call issues. Without a name of its own, it takes the call's.
  ActionPtr action(Action details = {});

  // Makes a finding at the call's line. The message gains the argument `call`.
  void report_misuse(FindingKind kind, const Message& message, const Message& advice,
                     Severity severity = Severity::error);
  // The same, and the call ends with `error`.
  [[noreturn]] void refuse(cudaError_t error, FindingKind kind, const Message& message,
                           const Message& advice);

  // The calls that the function attempts leave no trace on this call or its thread.
  void run_callback(const std::function<void()>& function);

 private:
  struct State {
    const char* name = "";
    ThreadState* thread = nullptr;
    HostSite site;
  };

  FindingSink& findings_;
  State state_;
};

}  // namespace warpbook::sim::cudart
