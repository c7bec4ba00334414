#pragma once

#include <utility>

#include "core/host_site.hpp"
#include "core/source_line.hpp"
#include "warpbook_enums.hpp"
#include "warpbook_message.hpp"
#include "warpbook_sim.h"

namespace warpbook::sim::cudart {

inline constexpr int kUnsupportedStatus = 70;
inline constexpr int kStuckStatus = 71;

// Thrown when the program cannot go on. It is reported, and the process ends with `status`.
struct Stop {
  StopReason reason;
  SourceLine where;
  Message message;
  int status;
};

inline Stop unsupported(Message message) {
  return {StopReason::unsupported, HostSite::capture().resolve(), std::move(message),
          kUnsupportedStatus};
}

}  // namespace warpbook::sim::cudart
