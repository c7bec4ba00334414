#pragma once

#include <cstdint>
#include <cstdio>
#include <vector>

#include "runtime/access_log.hpp"
#include "runtime/children/launch_tree.hpp"
#include "runtime/host/crash.hpp"
#include "runtime/kernels/launcher.hpp"
#include "runtime/memory/graph_memory.hpp"
#include "runtime/memory/transfers.hpp"
#include "runtime/settings.hpp"
#include "runtime/streams/host_functions.hpp"
#include "runtime/textures/array_copies.hpp"
#include "runtime/textures/textures.hpp"
#include "runtime/tracing/tracer.hpp"

namespace warpbook::sim::cudart {

// The parts behind the API, put together. Each is handed those that it needs, and none knows this.
struct Runtime {
  Runtime(const Settings& chosen, std::FILE* output) : settings(chosen), printed(output) {
    device.attach(kernel_calls);
    device.set_capacity(gpu.properties().totalGlobalMem);
    if (tracer.follows_threads()) device.set_probes(tracer.probes());
  }
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;

  // What most calls begin with: they fail in a callback, and once a kernel has faulted.
  void require_usable() const;
  // Runs what is still queued for its findings alone.
  void drain_silently();
  std::uint32_t report_leaks();
  void reset_device();
  // When the program exits.
  void finish();

  const Settings settings;
  const Hardware* const hardware = settings.estimate ? &settings.estimate->hardware : nullptr;
  const GpuModel gpu{settings.capability, hardware};
  Report report{settings.report_path};
  Call call{report};
  PrintfBuffer printed;
  StickyError fault;
  DeviceOptions options;
  Trial trial;

  PinnedGuard guard;
  StreamRaces races{report, guard};
  Analyses analyses{races, settings.counts_only, hardware, settings.capability};
  UnwrittenCopies unwritten_copies{analyses, report};
  ChildRaces child_races{report};
  AccessLog access_log{settings.access_log_path};
  Writers writers;
  Tracer tracer{settings.trace_request_path, writers};
  const std::vector<Observer*> observers = all_observers();
  Device device{report, observers};

  Timeline timeline{call};
  WorkQueue queue{races, timeline};
  Graphs graphs;
  Captures captures{graphs, call};
  Streams streams{queue, timeline, captures, printed, fault, call};
  Handles<cudaEvent_t, Event> events;
  HostFunctions host_functions{printed, fault, call};

  Modules modules{device, settings, call, report};
  Symbols symbols{modules, call};
  Buffers buffers{device, gpu.properties().totalGlobalMem, call, report, trial};
  GraphMemory graph_memory{buffers, observers, races, call};
  CopyEngine copy_engine{observers,        races,   report,        fault, trial,
                         unwritten_copies, writers, settings.cores};
  Transfers transfers{{buffers, modules, call, report}, copy_engine, streams, call, trial};
  Arrays arrays{buffers, gpu.properties(), call};
  ArrayCopies array_copies{arrays, call};
  Textures textures{device.textures(), arrays, gpu.properties(), call};
  KernelRunner runner{device, analyses, report, printed, fault, trial};
  const Launcher::Conditions conditions{
      gpu, options, trial, settings.step_limit, settings.cores, settings.order, settings.estimate};
  Launcher launcher{conditions, modules, buffers,
                    [this](const Launch& root) { launch_tree.run(root); }, call};

  // Kernels call the runtime while the host's call is in progress, so they have one of their own.
  Call kernel_call{report};
  Launcher kernel_launcher{conditions, modules, buffers,
                           [this](const Launch& child) { runner.run(child); }, kernel_call};
  Transfers kernel_transfers{
      {buffers, modules, kernel_call, report, true}, copy_engine, streams, kernel_call, trial};
  KernelCalls kernel_calls{
      {device, kernel_launcher, kernel_transfers, child_races, report, kernel_call}};
  LaunchTree launch_tree{runner, kernel_calls, child_races, fault};

  CrashReporter crashes{report, buffers, queue, call};

 private:
  std::vector<Observer*> all_observers();
};

}  // namespace warpbook::sim::cudart
