#pragma once

#include "runtime/children/kernel_calls.hpp"

namespace warpbook::sim::cudart {

// Runs a launch from the host, and then all that it has queued from device code. A grid's children
// run after it, each with its own children, in the order of the calls but with tail launches last.
struct LaunchTree {
  void run(const Launch& root);

  KernelRunner& runner;
  KernelCalls& calls;
  ChildRaces& races;
  const StickyError& fault;
};

}  // namespace warpbook::sim::cudart
