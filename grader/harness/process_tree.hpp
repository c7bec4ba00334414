#pragma once

#include <cstddef>
#include <string>

namespace warpbook {

// Makes this process the parent of its orphaned descendants, and turns a request to stop, or the
// grader's death, into `stop_requested`.
void supervise_descendants();
bool stop_requested();

// Kills and reaps every descendant, even one that left its process group.
void kill_descendants();

struct Usage {
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
  std::size_t processes = 0;
  bool runnable = false;   // Running or waiting for a core, rather than asleep.
  bool suspended = false;  // As by SIGSTOP.
};
// Of all descendants together.
Usage usage_of_descendants();

// Spares a sandbox's own processes, which would take the others with them.
void terminate_descendants_running(const std::string& program);

}  // namespace warpbook
