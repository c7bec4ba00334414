#pragma once

#include <span>

namespace warpbook::sim {
class Device;
}

namespace warpbook::sim::cudart {

struct CrashReporter;
class PinnedGuard;

// Whose code is running, which decides what a signal means.
enum class Activity { user, runtime, copy, kernel };

// For the holder of the runtime's lock. A request to end that arrives in the simulator's own code
// is answered when the scope ends.
class ActivityScope {
 public:
  explicit ActivityScope(Activity activity);
  ActivityScope(const ActivityScope&) = delete;
  ActivityScope& operator=(const ActivityScope&) = delete;
  ~ActivityScope();

 private:
  Activity outer_;
};

// Crashes and requests to end are reported at the user's line; the process then dies of the signal.
void install_signal_handlers(CrashReporter& crashes, Device& device, PinnedGuard& guard);
// For a launch that such a request has cut short, once that is reported.
[[noreturn]] void die_of_interruption();
// False once the program has installed a handler of its own.
bool faults_come_here();

// Fills `frames` with return addresses, and returns those that it found. `interrupted_at` is the
// instruction that the signal stopped, if a handler is calling.
std::span<void*> trace_stack(std::span<void*> frames, void* interrupted_at);

}  // namespace warpbook::sim::cudart
