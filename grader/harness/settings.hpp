#pragma once

#include <cstdint>
#include <string>

namespace warpbook {

// How the grader wants this check run. It comes from the environment, none of which reaches the
// student's process.
struct Settings {
  std::string program;       // WARPBOOK_PROGRAM: the student's objects, linked with the driver.
  std::string library_path;  // WARPBOOK_LIBRARY_PATH: decides between the simulator and the GPU.
  std::string wrapper;       // WARPBOOK_WRAPPER: a sandbox's command, a word to a line.
  bool on_gpu = false;       // WARPBOOK_BACKEND is "gpu".
  std::uint64_t seed = 1;    // WARPBOOK_SEED
  std::string only_case;     // WARPBOOK_ONLY_CASE: the label of the case to run, for a budget.
  bool detailed = false;     // WARPBOOK_DETAILED: pass on every compared value, for drawing.
  bool sanitized = false;    // WARPBOOK_SANITIZED: the wrapper is compute-sanitizer.
  double case_seconds = 10;  // WARPBOOK_CASE_SECONDS
};

const Settings& settings();

inline bool on_gpu() { return settings().on_gpu; }

}  // namespace warpbook
