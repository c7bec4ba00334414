#pragma once

#include <cstdint>

namespace warpbook::sim {

// The ways of running a launch, the fastest first. All but the last speculate that its blocks are
// independent and free of faults. If they are not, the launch is undone and run in a later way.
enum class Schedule : std::uint8_t {
  packed,    // Like `parallel`, with 32 blocks of one thread in each warp.
  parallel,  // Blocks run on all cores.
  in_order,  // Blocks run on one core, so they may print and use any atomic.
  exact,     // Every access is remembered, and blocks may wait for each other.
};

// Whether this host thread is one of the simulator's own.
inline thread_local bool is_worker_thread = false;

// Thrown to abandon a speculation. `schedule` is the first that may still do.
struct Reschedule {
  Schedule schedule = Schedule::exact;
};

}  // namespace warpbook::sim
