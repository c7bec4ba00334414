#pragma once

#include <string>

#include "core/host_site.hpp"
#include "core/source_line.hpp"
#include "warpbook_sim.h"

namespace warpbook::sim::cudart {

inline constexpr int kUnsupportedStatus = 70;
inline constexpr int kStuckStatus = 71;

// Thrown when the program cannot go on. It is reported, and the process ends with `status`.
struct Stop {
  const char* reason;
  SourceLine where;
  std::string message;
  int status;
};

// `feature` completes "The simulator does not support ...".
inline Stop unsupported(const std::string& feature) {
  return {"unsupported", HostSite::capture().resolve(),
          "The simulator does not support " + feature + ".", kUnsupportedStatus};
}

}  // namespace warpbook::sim::cudart
