#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace warpbook {

// How the grader wants this check run. It comes from the environment, none of which reaches the
// student's process.
struct Settings {
  // The student's objects, linked with the driver.
  std::string program = variable("WARPBOOK_PROGRAM");
  // Decides between the simulator and the GPU.
  std::string library_path = variable("WARPBOOK_LIBRARY_PATH");
  std::string wrapper = variable("WARPBOOK_WRAPPER");  // A sandbox's command, a word to a line.
  bool on_gpu = variable("WARPBOOK_BACKEND") == "gpu";
  std::uint64_t seed = std::stoull(variable("WARPBOOK_SEED", "1"));
  // The label of the case to run, for a budget.
  std::string only_case = variable("WARPBOOK_ONLY_CASE");
  // Pass on every compared value, for drawing.
  bool detailed = !variable("WARPBOOK_DETAILED").empty();
  bool sanitized = !variable("WARPBOOK_SANITIZED").empty();  // The wrapper is compute-sanitizer.
  double case_seconds = std::stod(variable("WARPBOOK_CASE_SECONDS", "10"));

 private:
  static std::string variable(const char* name, const char* otherwise = "") {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
  }
};

inline const Settings& settings() {
  static const Settings read;
  return read;
}

inline bool on_gpu() { return settings().on_gpu; }

}  // namespace warpbook
