#pragma once

#include <string>

#include "core/source_line.hpp"
#include "warpbook_sim.h"

namespace warpbook::sim::cudart {

inline constexpr int kUnsupportedStatus = 70;
inline constexpr int kStuckStatus = 71;

// Reports why the program cannot go on, and flushes its output.
void report_last_words(const char* reason, const SourceLine& where, const std::string& message);
// The same, and the process ends.
[[noreturn]] void stop_process(const char* reason, const SourceLine& where,
                               const std::string& message, int status);
// `feature` completes "The simulator does not support ...".
[[noreturn]] void stop_unsupported(const std::string& feature);

}  // namespace warpbook::sim::cudart
