#pragma once

#include "analyses/analyses.hpp"
#include "runtime/failure.hpp"
#include "runtime/kernels/launch.hpp"
#include "runtime/kernels/printf_buffer.hpp"
#include "runtime/kernels/repeats.hpp"
#include "runtime/report.hpp"
#include "runtime/trial.hpp"

namespace warpbook::sim::cudart {

// Runs a launch on the device, and passes on what came of it.
struct KernelRunner {
  // Throws Stop after an end that a GPU would not survive.
  void run(const Launch& launch);

  Device& device;
  const Analyses& analyses;
  Report& report;
  PrintfBuffer& printed;
  StickyError& fault;
  Trial& trial;
  Repeats repeats = {};

 private:
  cudaError_t conclude(const LaunchOutcome& outcome, const HostSite& site);
};

}  // namespace warpbook::sim::cudart
