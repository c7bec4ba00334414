// What a launch would ask of a real GPU. grader/warpbook/speed/estimate.py makes a time of it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tuple>

#include "machine/observer.hpp"
#include "warpbook_enums.hpp"

namespace warpbook::sim {

using PerPipe = std::array<double, kEveryPipe.size()>;

// As much of that GPU as decides what a block finds in the caches, and how long it waits.
struct Hardware {
  std::uint32_t multiprocessors = 1;
  std::uint64_t l1_bytes = 0;  // With the shared memory.
  std::uint64_t l2_bytes = 0;
  // Latencies, in cycles.
  PerPipe pipe_cycles{};
  double shared_cycles = 0, l1_cycles = 0, memory_cycles = 0, barrier_cycles = 0, loop_cycles = 0;
};

// The accesses of one kind that a line makes to one buffer, or to another space.
struct Traffic {
  double requests = 0;
  double wavefronts = 0, ideal_wavefronts = 0;  // Passes through L1 or shared memory.
  double sectors = 0, ideal_sectors = 0;
  double useful_bytes = 0;
  // What goes on to L2.
  double l2_requests = 0, l2_lines = 0, l2_sectors = 0;
  // What would go on to memory, if no other block had the same bytes in L2.
  double first_bytes = 0;
  double forgotten_bytes = 0;  // The block had them before, but too long ago.
  double waits = 0;            // Cycles in which a warp stands still for these loads.

  void add(const Traffic& part, double times);
};

// The instructions of a line.
struct Instructions {
  double issues = 0;
  PerPipe slots{};  // In whole warps. For tensor cores, in multiply-adds.
  double float_operations = 0;
  double executions = 0, lanes = 0;  // Of the sample alone: their ratio tells divergence.
  double waits = 0;                  // Cycles in which a warp stands still for arithmetic.
};

// The part of a buffer that the whole launch reads, or writes.
struct TouchedBytes {
  double bytes = 0;
  double scatter = 0;  // From 0 to 1: how far distant blocks share its bytes.
  double runs = 0;     // Of neighbouring cache lines. Memory takes a moment to begin each.
};

struct BufferUse {
  TouchedBytes read, written;
};

// A block's longest chain of dependent instructions, as if it had a multiprocessor to itself.
struct CriticalPath {
  double cycles = 0;
  double issues = 0;               // Of those, the cycles in which it issues,
  double miss_cycles = 0;          // and those in which it waits for memory beyond L1.
  double loops = 0, barriers = 0;  // How often it jumps back, and how often it meets the block.

  void add(const CriticalPath& part, double times);
};

// The longest queue of atomics of one kind.
struct Contention {
  double turns = 0;
  SourceLine where;
};

// Scaled from the sample to the whole launch.
struct KernelActivity {
  // The buffer is an Allocation::id, and 0 for shared and local memory.
  using Route = std::tuple<SourceLine, Space, AccessKind, std::uint32_t>;

  std::uint64_t sampled_blocks = 0;
  bool is_extrapolated = false;  // A block was too long to finish.
  CriticalPath usual_path;
  double longest_cycles = 0;
  std::map<SourceLine, Instructions> instructions;
  std::map<Route, Traffic> traffic;
  std::map<std::uint32_t, BufferUse> buffers;
  // All atomics take turns at their slice of L2, and one on floats also holds up its sector.
  Contention at_a_slice, at_a_sector;
};

}  // namespace warpbook::sim
