#pragma once

#include <array>
#include <string>
#include <vector>

#include "analyses/analyses.hpp"
#include "machine/device.hpp"
#include "runtime/buffers.hpp"
#include "runtime/card.hpp"
#include "runtime/graph.hpp"
#include "runtime/handles.hpp"
#include "runtime/modules.hpp"
#include "runtime/report.hpp"
#include "runtime/streams.hpp"
#include "runtime/trial.hpp"

namespace warpbook::sim::cudart {

// What cudaDeviceReset starts afresh.
struct Context {
  cudaError_t fault = cudaSuccess;  // A kernel's error, which sticks.
  Handles<cudaStream_t, Stream> streams;
  Handles<cudaEvent_t, Event> events;
  Handles<cudaGraph_t, Graph, cudaErrorInvalidValue> graphs;
  Handles<cudaGraphNode_t, GraphNode, cudaErrorInvalidValue> nodes;
  Handles<cudaGraphExec_t, ExecutableGraph, cudaErrorInvalidValue> executable_graphs;
  std::vector<std::shared_ptr<Capture>> captures;
  unsigned device_flags = 0;
  cudaFuncCache cache_preference = cudaFuncCachePreferNone;
  // By cudaLimit.
  std::array<std::size_t, 7> limits{1024, std::size_t{1} << 20, std::size_t{8} << 20, 2, 2048, 64,
                                    0};
};

// Everything behind the API. Only the body of an `api` call may touch it.
struct Runtime {
  Runtime();

  void throw_if_faulted() const { require(context.fault == cudaSuccess, context.fault); }
  void flush_printed();
  // Runs what is still queued for its findings alone.
  void drain_silently();
  std::uint32_t report_leaks();
  std::vector<Observer*> all_observers();

  Report report;
  Card card;
  std::uint64_t step_limit;
  bool blocking_launches;
  StreamRaces races{report};
  Analyses analyses{races};
  std::vector<Observer*> observers = all_observers();
  Device device{report, observers};
  Modules modules{device, card.capability()};
  Buffers buffers{device, card.properties().totalGlobalMem};
  Timeline timeline;
  WorkQueue queue{races, timeline};
  Context context;
  Trial trial;
  std::string printed;  // By kernels, and not yet passed on to the host.
  bool silent = false;
  bool exiting = false;
};

Runtime& runtime();

}  // namespace warpbook::sim::cudart
