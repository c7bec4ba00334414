#pragma once

#include "machine/execute/launch.hpp"
#include "machine/speculation/claims.hpp"

namespace warpbook::sim {

// Runs all blocks under a speculative schedule. If that does not hold, it puts memory back and
// throws Reschedule or UnexpectedWrite.
LaunchOutcome attempt(Launch& launch, Schedule schedule, const ExpectedWrites& writes);

}  // namespace warpbook::sim
