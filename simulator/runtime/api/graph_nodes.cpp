#include <concepts>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// Each kind of node can be added, changed in its graph, and changed in an executable graph.
namespace {

Work work_from(Runtime& runtime, const cudaKernelNodeParams& node) {
  if (node.extra != nullptr) throw unsupported({"unsupported-extra-arguments"});
  return runtime.launcher.work(
      {node.func, node.gridDim, node.blockDim, node.kernelParams, node.sharedMemBytes});
}

Work work_from(Runtime& runtime, const cudaMemcpy3DParms& node) {
  return runtime.transfers.node_work(runtime.array_copies.copy_3d(node));
}

Work work_from(Runtime& runtime, const CopyRequest& request) {
  return runtime.transfers.node_work(request);
}

Work work_from(Runtime& runtime, const cudaMemsetParams& node) {
  require(node.elementSize == 1 || node.elementSize == 2 || node.elementSize == 4);
  return runtime.transfers.node_work(FillRequest{{node.dst, node.pitch},
                                                 {node.width * node.elementSize, node.height, 1},
                                                 node.value,
                                                 node.elementSize});
}

Work work_from(Runtime& runtime, const cudaHostNodeParams& node) {
  return runtime.host_functions.work(node);
}

struct EventNode {
  cudaGraphNodeType type;
  cudaEvent_t event;
};

Work work_from(Runtime& runtime, const EventNode& node) {
  require(runtime.events.contains(node.event));
  return {.type = node.type, .event = node.event};
}

struct NewNode {
  cudaGraphNode_t* handle;
  cudaGraph_t graph;
  const cudaGraphNode_t* dependencies;
  size_t count;
};

// `make_work` is given the runtime.
template <std::invocable<Runtime&> MakeWork>
cudaError_t add_node(const NewNode& node, MakeWork make_work,
                     const char* name = __builtin_FUNCTION()) {
  const auto add = [&](Runtime& runtime) {
    Work work = make_work(runtime);
    require(node.handle != nullptr && (node.dependencies != nullptr || node.count == 0));
    *node.handle =
        runtime.graphs.add_node(node.graph, std::move(work), {node.dependencies, node.count});
  };
  return api(add, AfterFault::fails, name);
}

template <class Parameters>
cudaError_t add_node(const NewNode& node, const Parameters* parameters,
                     const char* name = __builtin_FUNCTION()) {
  return add_node(
      node, [&](Runtime& runtime) { return work_from(runtime, required(parameters)); }, name);
}

Work& work_of(Runtime& runtime, cudaGraphNode_t node) { return runtime.graphs.nodes[node].work; }

struct ExecutableNode {
  cudaGraphExec_t graph;
  cudaGraphNode_t node;
};

Work& work_of(Runtime& runtime, const ExecutableNode& step) {
  return runtime.graphs.executables[step.graph].step_of(step.node).work;
}

template <class Node, class Parameters>
cudaError_t change_node(Node node, const Parameters* parameters,
                        const char* name = __builtin_FUNCTION()) {
  const auto change = [&](Runtime& runtime) {
    Work& work = work_of(runtime, node);
    Work changed = work_from(runtime, required(parameters));
    require(changed.type == work.type);
    if (work.launch) changed.launch->config.cooperative = work.launch->config.cooperative;
    work = std::move(changed);
  };
  return api(change, AfterFault::fails, name);
}

// `read` is given the work of a node of this type.
template <class Read>
cudaError_t read_node(cudaGraphNode_t node, cudaGraphNodeType type, Read read,
                      const char* name = __builtin_FUNCTION()) {
  const auto checked = [&](Runtime& runtime) {
    const Work& work = work_of(runtime, node);
    require(work.type == type);
    read(work);
  };
  return api(checked, AfterFault::fails, name);
}

}  // namespace

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaKernelNodeParams* parameters) {
  return add_node({node, graph, after, count}, parameters);
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaMemcpy3DParms* parameters) {
  return add_node({node, graph, after, count}, parameters);
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* after, size_t count, void* to,
                                     const void* from, size_t size, cudaMemcpyKind kind) {
  const CopyRequest request{{to}, {from}, one_row(size), kind};
  return add_node({node, graph, after, count}, &request);
}

cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                           const cudaGraphNode_t* after, size_t count,
                                           const void* symbol, const void* from, size_t size,
                                           size_t offset, cudaMemcpyKind kind) {
  return add_node({node, graph, after, count}, [&](Runtime& runtime) {
    return runtime.transfers.node_work(runtime.symbols.copy_to(symbol, from, size, offset, kind));
  });
}

cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                             const cudaGraphNode_t* after, size_t count, void* to,
                                             const void* symbol, size_t size, size_t offset,
                                             cudaMemcpyKind kind) {
  return add_node({node, graph, after, count}, [&](Runtime& runtime) {
    return runtime.transfers.node_work(runtime.symbols.copy_from(to, symbol, size, offset, kind));
  });
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaMemsetParams* parameters) {
  return add_node({node, graph, after, count}, parameters);
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                 const cudaGraphNode_t* after, size_t count,
                                 const cudaHostNodeParams* parameters) {
  return add_node({node, graph, after, count}, parameters);
}

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                  const cudaGraphNode_t* after, size_t count) {
  return add_node({node, graph, after, count}, [](Runtime&) { return Work{}; });
}

cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                       const cudaGraphNode_t* after, size_t count,
                                       cudaGraph_t child) {
  return add_node({node, graph, after, count}, [&](Runtime& runtime) {
    const Graph& definition = runtime.graphs.definitions[child];
    require(!definition.has_memory_nodes(), cudaErrorNotSupported);
    return ExecutableGraph(definition).as_work();
  });
}

cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* after, size_t count,
                                     cudaMemAllocNodeParams* parameters) {
  return add_node({node, graph, after, count}, [&](Runtime& runtime) {
    return runtime.graph_memory.allocation_work(graph, required(parameters));
  });
}

cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                    const cudaGraphNode_t* after, size_t count, void* pointer) {
  return add_node({node, graph, after, count},
                  [&](Runtime& runtime) { return runtime.graph_memory.free_work(graph, pointer); });
}

cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                        const cudaGraphNode_t* after, size_t count,
                                        cudaEvent_t event) {
  const EventNode record{cudaGraphNodeTypeEventRecord, event};
  return add_node({node, graph, after, count}, &record);
}

cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                      const cudaGraphNode_t* after, size_t count,
                                      cudaEvent_t event) {
  const EventNode wait{cudaGraphNodeTypeWaitEvent, event};
  return add_node({node, graph, after, count}, &wait);
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type) {
  return api([&](Runtime& runtime) { required(type) = work_of(runtime, node).type; });
}

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* parameters) {
  return api([&](Runtime& runtime) {
    Launch& launch = required(work_of(runtime, node).launch.get());
    const LaunchConfig& config = launch.config;
    required(parameters) = {const_cast<void*>(launch.function),
                            {config.grid.x, config.grid.y, config.grid.z},
                            {config.block.x, config.block.y, config.block.z},
                            config.dynamic_shared_bytes,
                            launch.arguments.data(),
                            nullptr};
  });
}

cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node,
                                           cudaMemAllocNodeParams* parameters) {
  return read_node(node, cudaGraphNodeTypeMemAlloc,
                   [&](const Work& work) { required(parameters) = work.memory->parameters; });
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointer) {
  return read_node(node, cudaGraphNodeTypeMemFree, [&](const Work& work) {
    required(static_cast<void**>(pointer)) = work.memory->parameters.dptr;
  });
}

cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
  return read_node(node, cudaGraphNodeTypeEventRecord,
                   [&](const Work& work) { required(event) = work.event; });
}

cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
  return read_node(node, cudaGraphNodeTypeWaitEvent,
                   [&](const Work& work) { required(event) = work.event; });
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node,
                                         const cudaKernelNodeParams* parameters) {
  return change_node(node, parameters);
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node,
                                         const cudaMemcpy3DParms* parameters) {
  return change_node(node, parameters);
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* to, const void* from,
                                           size_t size, cudaMemcpyKind kind) {
  const CopyRequest request{{to}, {from}, one_row(size), kind};
  return change_node(node, &request);
}

cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams* parameters) {
  return change_node(node, parameters);
}

cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams* parameters) {
  return change_node(node, parameters);
}

cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event) {
  const EventNode record{cudaGraphNodeTypeEventRecord, event};
  return change_node(node, &record);
}

cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event) {
  const EventNode wait{cudaGraphNodeTypeWaitEvent, event};
  return change_node(node, &wait);
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* parameters) {
  return change_node(ExecutableNode{graph, node}, parameters);
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms* parameters) {
  return change_node(ExecutableNode{graph, node}, parameters);
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t graph, cudaGraphNode_t node,
                                               void* to, const void* from, size_t size,
                                               cudaMemcpyKind kind) {
  const CopyRequest request{{to}, {from}, one_row(size), kind};
  return change_node(ExecutableNode{graph, node}, &request);
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                             const cudaMemsetParams* parameters) {
  return change_node(ExecutableNode{graph, node}, parameters);
}

cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                           const cudaHostNodeParams* parameters) {
  return change_node(ExecutableNode{graph, node}, parameters);
}

cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t graph, cudaGraphNode_t node,
                                                 cudaEvent_t event) {
  const EventNode record{cudaGraphNodeTypeEventRecord, event};
  return change_node(ExecutableNode{graph, node}, &record);
}

cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t graph, cudaGraphNode_t node,
                                               cudaEvent_t event) {
  const EventNode wait{cudaGraphNodeTypeWaitEvent, event};
  return change_node(ExecutableNode{graph, node}, &wait);
}
