#pragma once

#include <optional>

#include "machine/execute/launch.hpp"
#include "machine/speculation/claims.hpp"

namespace warpbook::sim {

// What a kernel's earlier launches have shown, so that the same attempt does not fail twice.
struct Precedent {
  Schedule schedule = Schedule::packed;
  ExpectedWrites writes;
  bool was_launched = false;
};

// Runs the launch under the first schedule that holds. With no outcome, memory is as it was, and
// the launch needs the exact schedule.
std::optional<LaunchOutcome> speculate(Launch& launch, Precedent& precedent);

}  // namespace warpbook::sim
