#include "machine/worker_threads.hpp"

#include <pthread.h>

#include <csignal>
#include <system_error>
#include <utility>

#include "machine/schedule.hpp"

namespace warpbook::sim {

void WorkerThreads::start(std::function<void()> work) {
  // The program's signals belong to its own threads. A crash here must still be reported.
  sigset_t all, before;
  sigfillset(&all);
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigdelset(&all, fault);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  try {
    threads_.emplace_back([work = std::move(work)] {
      is_worker_thread = true;
      work();
    });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace warpbook::sim
