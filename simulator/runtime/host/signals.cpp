#include "runtime/host/signals.hpp"

#include <execinfo.h>
#include <pthread.h>
#include <semaphore.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>

#include "machine/schedule.hpp"
#include "runtime/host/crash.hpp"
#include "runtime/host/single_step.hpp"
#include "runtime/ordering/pinned_guard.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr int kReportSeconds = 10;

// A handler has no argument that could carry these.
struct {
  CrashReporter* crashes;
  Device* device;
  PinnedGuard* guard;
} handed;

std::atomic<Activity> current_activity = Activity::user;
std::atomic<pthread_t> active_thread;
std::atomic<int> ending_signal = 0;
std::uintptr_t main_stack_top = 0;

// A handler may not allocate, and the heap may be what the program has just damaged. So another
// thread, with a heap of its own, writes the report while the handler waits.
struct {
  std::atomic_flag claimed;
  sem_t asked, done;
  Crash crash;
  std::array<void*, HostSite::kMaxFrames> frames;
} reporter;

void* await_crash(void* /*unused*/) {
  while (sem_wait(&reporter.asked) != 0) {
  }
  handed.crashes->describe(reporter.crash);
  fflush_unlocked(stdout);  // The dying thread may hold the lock.
  sem_post(&reporter.done);
  return nullptr;
}

void start_reporter() {
  sem_init(&reporter.asked, 0, 0);
  sem_init(&reporter.done, 0, 0);
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_t thread;
  if (pthread_create(&thread, nullptr, await_crash, nullptr) == 0) pthread_detach(thread);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

[[noreturn]] void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  raise(signal);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  _exit(128 + signal);
}

[[noreturn]] void report_and_die(Crash crash, void* interrupted_at) {
  while (reporter.claimed.test_and_set()) pause();
  crash.frames = trace_stack(reporter.frames, interrupted_at);
  reporter.crash = crash;
  sem_post(&reporter.asked);
  const timespec deadline{std::time(nullptr) + kReportSeconds, 0};
  sem_timedwait(&reporter.done, &deadline);

  die_of(crash.signal);
}

struct Registers {
  std::uintptr_t instruction, stack;
};

Registers registers_of(const mcontext_t& machine) {
#if defined(__aarch64__)
  return {machine.pc, machine.sp};
#else
  return {static_cast<std::uintptr_t>(machine.gregs[REG_RIP]),
          static_cast<std::uintptr_t>(machine.gregs[REG_RSP])};
#endif
}

// True if the signal came from the guard on pinned memory, and the thread can go on.
bool resume_guarded_access(int signal, const siginfo_t& info, ucontext_t& thread) {
  PinnedGuard& guard = *handed.guard;
  if (signal == SIGTRAP && single_step::end(thread)) {
    guard.on_step();
    return true;
  }
  if (signal != SIGSEGV || info.si_code != SEGV_ACCERR) return false;
  const PinnedGuard::Resume resume = guard.on_fault(
      info.si_addr, reinterpret_cast<void*>(registers_of(thread.uc_mcontext).instruction));
  // The program may have taken SIGTRAP for itself since the guard was raised.
  if (resume == PinnedGuard::Resume::for_one_instruction && faults_come_here()) {
    single_step::begin(thread);
  }
  return resume != PinnedGuard::Resume::never;
}

void on_signal(int signal, siginfo_t* info, void* context) {
  const bool is_request = signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
  const bool from_outside = is_request || (info->si_code == SI_USER && info->si_pid != getpid());
  // Another process can send SIGSEGV too, which must not read as a crash.
  if (from_outside && !is_request) signal = SIGTERM;
  if (from_outside && current_activity != Activity::user) {
    ending_signal = signal;
    handed.device->interrupt();
    return;
  }
  ucontext_t& thread = *static_cast<ucontext_t*>(context);
  if (resume_guarded_access(signal, *info, thread)) return;
  const Registers registers = registers_of(thread.uc_mcontext);
  Crash crash;
  crash.signal = signal;
  crash.from_outside = from_outside;
  crash.address = signal == SIGSEGV || signal == SIGBUS ? info->si_addr : nullptr;
  const bool is_ours = is_worker_thread || active_thread == pthread_self();
  crash.activity = is_ours ? current_activity.load() : Activity::user;
  // From just below the stack pointer upwards, only an overgrown stack can fault.
  constexpr std::uintptr_t kProbeReach = 1 << 16;
  const std::uintptr_t address = address_of(crash.address);
  crash.stack_overflow =
      gettid() == getpid() && address + kProbeReach >= registers.stack && address < main_stack_top;
  report_and_die(crash, reinterpret_cast<void*>(registers.instruction));
}

}  // namespace

ActivityScope::ActivityScope(Activity activity) : outer_(current_activity.exchange(activity)) {
  active_thread = pthread_self();
}

ActivityScope::~ActivityScope() {
  current_activity = outer_;
  if (ending_signal != 0) report_and_die({.signal = ending_signal, .from_outside = true}, nullptr);
}

void die_of_interruption() { die_of(ending_signal); }

std::span<void*> trace_stack(std::span<void*> frames, void* interrupted_at) {
  frames = frames.first(backtrace(frames.data(), static_cast<int>(frames.size())));
  // Lines are looked up one byte before each address, as suits return addresses.
  for (void*& frame : frames) {
    if (frame == interrupted_at) frame = static_cast<char*>(frame) + 1;
  }
  return frames;
}

bool faults_come_here() {
  return std::ranges::all_of(std::array{SIGSEGV, SIGTRAP}, [](int signal) {
    struct sigaction current {};
    return sigaction(signal, nullptr, &current) == 0 && current.sa_sigaction == on_signal;
  });
}

void install_signal_handlers(CrashReporter& crashes, Device& device, PinnedGuard& guard) {
  handed = {&crashes, &device, &guard};
  main_stack_top = address_of(__builtin_frame_address(0));
  HostSite::capture();  // The first backtrace loads a library, which a handler must not do.
  single_step::enable_unless_traced();
  start_reporter();
  pthread_atfork(nullptr, nullptr, start_reporter);

  static std::array<std::byte, 1 << 17> handler_stack;
  const stack_t stack{handler_stack.data(), 0, handler_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigfillset(&action.sa_mask);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGTERM}) {
    sigaction(signal, &action, nullptr);
  }
  for (const int signal : {SIGINT, SIGHUP}) {
    // A background job, or one under nohup, goes on ignoring them.
    if (std::signal(signal, SIG_IGN) != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

}  // namespace warpbook::sim::cudart
