#include "runtime/api/entry.hpp"
#include "runtime/streams/graph_events.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

cudaGraphExecUpdateResultInfo compare(const ExecutableGraph& old, const ExecutableGraph& updated) {
  if (old.steps.size() != updated.steps.size()) {
    return {cudaGraphExecUpdateErrorTopologyChanged, nullptr, nullptr};
  }
  for (size_t i = 0; i < old.steps.size(); ++i) {
    const ExecutableGraph::Step& step = updated.steps[i];
    if (step.dependencies != old.steps[i].dependencies) {
      return {cudaGraphExecUpdateErrorTopologyChanged, step.node, nullptr};
    }
    if (step.work.type != old.steps[i].work.type) {
      return {cudaGraphExecUpdateErrorNodeTypeChanged, step.node, nullptr};
    }
  }
  return {cudaGraphExecUpdateSuccess, nullptr, nullptr};
}

// A graph's kernels are issued when it is launched, however long ago they were captured.
void set_serials(Work& work, std::uint64_t serial) {
  for (WorkPart& part : work.parts) set_serials(part.work, serial);
  if (!work.launch) return;
  work.run = [launch = work.launch, serial, run = std::move(work.run)] {
    launch->config.serial = serial;
    run();
  };
}

}  // namespace

cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph,
                                 unsigned long long flags) {
  return api([&](Runtime& runtime) {
    Graph& definition = runtime.graphs.definitions[graph];
    auto& executables = runtime.graphs.executables;
    require(!executables.contains(definition.executable) || !definition.has_memory_nodes(),
            cudaErrorNotSupported);
    const auto made = std::make_shared<ExecutableGraph>(definition);
    made->frees_on_launch = (flags & cudaGraphInstantiateFlagAutoFreeOnLaunch) != 0;
    required(executable) = definition.executable = executables.add(made);
    runtime.timeline.add_instantiation();
  });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph,
                                          unsigned long long flags) {
  return cudaGraphInstantiate(executable, graph, flags);
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) {
  return api([&](Runtime& runtime) { runtime.graphs.executables.remove(executable); });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.graphs.executables[executable];
    runtime.streams[stream];
  });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t handle, cudaStream_t stream_handle) {
  return api([&](Runtime& runtime) {
    ExecutableGraph& executable = runtime.graphs.executables[handle];
    const StreamPtr stream = runtime.streams[stream_handle];
    runtime.captures.forbid_waiting(stream);
    Work work = executable.as_work();
    work.action = runtime.call.action({WarpbookSimStepKind::graph_launch});
    set_serials(work, next_handle());
    const GraphEvents events(work, runtime.events);
    runtime.graph_memory.note_launch(executable);
    for (const Mark& awaited : events.awaited()) runtime.queue.push(stream, {}, awaited);
    // One graph never overlaps itself, even in two streams.
    executable.last_launch = runtime.queue.push(stream, work, executable.last_launch);
    events.record(executable.last_launch);
  });
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t handle, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo* result) {
  return api([&](Runtime& runtime) {
    ExecutableGraph& executable = runtime.graphs.executables[handle];
    const ExecutableGraph updated(runtime.graphs.definitions[graph]);
    required(result) = compare(executable, updated);
    require(result->result == cudaGraphExecUpdateSuccess, cudaErrorGraphExecUpdateFailure);
    for (size_t i = 0; i < updated.steps.size(); ++i) {
      executable.steps[i].work = updated.steps[i].work;
    }
  });
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned enabled) {
  return api([&](Runtime& runtime) {
    ExecutableGraph::Step& step = runtime.graphs.executables[executable].step_of(node);
    require(!step.work.memory && step.work.event == nullptr);
    step.enabled = enabled != 0;
  });
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned* enabled) {
  return api([&](Runtime& runtime) {
    required(enabled) = runtime.graphs.executables[executable].step_of(node).enabled ? 1 : 0;
  });
}
