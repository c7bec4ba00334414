#include "runtime/host/single_step.hpp"

#include <csignal>
#include <fstream>
#include <string>

namespace warpbook::sim::cudart::single_step {
namespace {

bool enabled = false;
constinit thread_local bool stepping = false;

bool is_traced() {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("TracerPid:")) return !line.ends_with("\t0");
  }
  return false;
}

void set_stepping([[maybe_unused]] ucontext_t& thread, [[maybe_unused]] bool on) {
#if defined(__x86_64__)
  constexpr greg_t kTrapFlag = 0x100;
  greg_t& flags = thread.uc_mcontext.gregs[REG_EFL];
  flags = on ? flags | kTrapFlag : flags & ~kTrapFlag;
  stepping = on;
#endif
}

}  // namespace

void enable_unless_traced() { enabled = !is_traced(); }

void begin(ucontext_t& thread) {
  // The kernel kills a thread that traps with the signal blocked.
  if (enabled && sigismember(&thread.uc_sigmask, SIGTRAP) == 0) set_stepping(thread, true);
}

bool end(ucontext_t& thread) {
  if (!stepping) return false;
  set_stepping(thread, false);
  return true;
}

}  // namespace warpbook::sim::cudart::single_step
