#pragma once

#include <array>
#include <cstdint>

#include "machine/execution.hpp"

// Instructions at which the lanes of a mask meet: shfl, vote, match, redux and bar.warp.sync.
namespace warpbook::sim {

// What the lanes bring to the meeting and take from it. They may stand at different instructions.
struct Exchange {
  LaneMask lanes = 0;
  PerLane<LaneMask> partners{};  // Each lane's mask, without the lanes that have exited.
  std::array<PerLane<std::uint64_t>, 3> sources{};
  std::array<PerLane<std::uint64_t>, 2> results{};
  bool shuffles = false;
  PerLane<std::uint8_t> source_lanes{};
  LaneMask undefined = 0;  // Those that read a lane which is not among their partners.
};

// Gives one lane its results. Lanes meet only if their instructions have the same function.
using Collective = void (*)(Exchange&, unsigned lane);

// The handler. Its details are a Collective, null for bar.warp.sync; its last source is the mask.
void meet(Execution& execution, const Instruction& instruction);
// The usual case, for handlers that have a quicker way: all 32 lanes are here, each names all, and
// none is traced. If so, the observers have been told of the meeting.
bool meets_as_whole_warp(Execution& execution, const Instruction& instruction);
void run_warp_barrier(Execution& execution, const Instruction& instruction);
void check_shuffle_width(Execution& execution, const Instruction& instruction);

// Lets the waiting lane groups go whose partners have all arrived or exited.
void release_collectives(Warp& warp);

}  // namespace warpbook::sim
