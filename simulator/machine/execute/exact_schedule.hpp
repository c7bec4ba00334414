#pragma once

#include "machine/execute/launch.hpp"

namespace warpbook::sim {

// Blocks run one after another, and more become resident only while those that are wait on memory.
// In an interleaved schedule, many start together and take turns.
LaunchOutcome run_exactly(Launch& launch);

}  // namespace warpbook::sim
