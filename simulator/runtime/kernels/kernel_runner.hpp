#pragma once

#include "analyses/analyses.hpp"
#include "runtime/failure.hpp"
#include "runtime/kernels/launch.hpp"
#include "runtime/kernels/printf_buffer.hpp"
#include "runtime/report.hpp"
#include "runtime/trial.hpp"

namespace warpbook::sim::cudart {

// Runs a launch on the device, and passes on what came of it.
class KernelRunner {
 public:
  KernelRunner(Device& device, const Analyses& analyses, Report& report, PrintfBuffer& printed,
               StickyError& fault, Trial& trial)
      : device_(device),
        analyses_(analyses),
        report_(report),
        printed_(printed),
        fault_(fault),
        trial_(trial) {}

  // Throws Stop after an end that a GPU would not survive.
  void run(const Launch& launch);

 private:
  cudaError_t conclude(const LaunchOutcome& outcome, const HostSite& site);

  Device& device_;
  const Analyses& analyses_;
  Report& report_;
  PrintfBuffer& printed_;
  StickyError& fault_;
  Trial& trial_;
};

}  // namespace warpbook::sim::cudart
