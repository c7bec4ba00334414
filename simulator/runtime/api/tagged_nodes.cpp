// The calls that take any kind of node, in a tagged union. Each passes it on to the call for its
// kind.
#include "runtime/api/entry.hpp"
#include "runtime/api/unimplemented.hpp"

#if CUDART_VERSION >= 12020

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

cudaKernelNodeParams untagged(const cudaKernelNodeParamsV2& node) {
  return {node.func,           node.gridDim,      node.blockDim,
          node.sharedMemBytes, node.kernelParams, node.extra};
}

cudaMemsetParams untagged(const cudaMemsetParamsV2& node) {
  return {node.dst, node.pitch, node.value, node.elementSize, node.width, node.height};
}

cudaHostNodeParams untagged(const cudaHostNodeParamsV2& node) { return {node.fn, node.userData}; }

// For passing a temporary by its address.
template <class T>
const T* address_for_call(const T& value) {
  return &value;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

cudaError_t refuse_node(const cudaGraphNodeParams* node, const char* name = __builtin_FUNCTION()) {
  if (node != nullptr) {
    if (node->type == cudaGraphNodeTypeGraph) stop_unimplemented("cudaGraphNodeTypeGraph");
    if (node->type == cudaGraphNodeTypeExtSemaphoreSignal ||
        node->type == cudaGraphNodeTypeExtSemaphoreWait) {
      stop_unimplemented("cudaExternalSemaphore_t");
    }
#if CUDART_VERSION >= 12030
    if (node->type == cudaGraphNodeTypeConditional) {
      stop_unimplemented("cudaGraphNodeTypeConditional");
    }
#endif
  }
  const bool of_memory = node != nullptr && (node->type == cudaGraphNodeTypeMemAlloc ||
                                             node->type == cudaGraphNodeTypeMemFree);
  const Failure failure{of_memory ? cudaErrorNotSupported : cudaErrorInvalidValue};
  return api([&](Runtime&) { throw Failure{failure}; }, AfterFault::fails, name);
}

// An empty node has nothing to set.
cudaError_t check_empty(cudaGraphNode_t node, const char* name = __builtin_FUNCTION()) {
  const auto check = [&](Runtime& runtime) {
    require(runtime.graphs.nodes[node].work.type == cudaGraphNodeTypeEmpty);
  };
  return api(check, AfterFault::fails, name);
}

cudaError_t add_allocation(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                           size_t count, cudaMemAllocNodeParamsV2& tagged) {
  cudaMemAllocNodeParams plain{tagged.poolProps, tagged.accessDescs, tagged.accessDescCount,
                               tagged.bytesize, nullptr};
  const cudaError_t error = cudaGraphAddMemAllocNode(node, graph, after, count, &plain);
  tagged.dptr = plain.dptr;
  return error;
}

}  // namespace

cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
#if CUDART_VERSION >= 13000
                             const cudaGraphEdgeData* edge_data,
#endif
                             size_t count, cudaGraphNodeParams* tagged) {
#if CUDART_VERSION >= 13000
  if (edge_data != nullptr) stop_unimplemented("cudaGraphEdgeData");
#endif
  if (tagged == nullptr) return refuse_node(tagged);
  const auto add = [&](auto call, auto... details) {
    return call(node, graph, after, count, details...);
  };
  switch (tagged->type) {
    case cudaGraphNodeTypeKernel:
      return add(cudaGraphAddKernelNode, address_for_call(untagged(tagged->kernel)));
    case cudaGraphNodeTypeMemcpy:
      return add(cudaGraphAddMemcpyNode, &tagged->memcpy.copyParams);
    case cudaGraphNodeTypeMemset:
      return add(cudaGraphAddMemsetNode, address_for_call(untagged(tagged->memset)));
    case cudaGraphNodeTypeHost:
      return add(cudaGraphAddHostNode, address_for_call(untagged(tagged->host)));
    case cudaGraphNodeTypeGraph:
      return add(cudaGraphAddChildGraphNode, tagged->graph.graph);
    case cudaGraphNodeTypeEmpty:
      return add(cudaGraphAddEmptyNode);
    case cudaGraphNodeTypeWaitEvent:
      return add(cudaGraphAddEventWaitNode, tagged->eventWait.event);
    case cudaGraphNodeTypeEventRecord:
      return add(cudaGraphAddEventRecordNode, tagged->eventRecord.event);
    case cudaGraphNodeTypeMemAlloc:
      return add_allocation(node, graph, after, count, tagged->alloc);
    case cudaGraphNodeTypeMemFree:
      return add(cudaGraphAddMemFreeNode, tagged->free.dptr);
    default:
      return refuse_node(tagged);
  }
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* tagged) {
  if (tagged == nullptr) return refuse_node(tagged);
  switch (tagged->type) {
    case cudaGraphNodeTypeKernel:
      return cudaGraphKernelNodeSetParams(node, address_for_call(untagged(tagged->kernel)));
    case cudaGraphNodeTypeMemcpy:
      return cudaGraphMemcpyNodeSetParams(node, &tagged->memcpy.copyParams);
    case cudaGraphNodeTypeMemset:
      return cudaGraphMemsetNodeSetParams(node, address_for_call(untagged(tagged->memset)));
    case cudaGraphNodeTypeHost:
      return cudaGraphHostNodeSetParams(node, address_for_call(untagged(tagged->host)));
    case cudaGraphNodeTypeWaitEvent:
      return cudaGraphEventWaitNodeSetEvent(node, tagged->eventWait.event);
    case cudaGraphNodeTypeEventRecord:
      return cudaGraphEventRecordNodeSetEvent(node, tagged->eventRecord.event);
    case cudaGraphNodeTypeEmpty:
      return check_empty(node);
    default:
      return refuse_node(tagged);
  }
}

cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                       cudaGraphNodeParams* tagged) {
  if (tagged == nullptr) return refuse_node(tagged);
  switch (tagged->type) {
    case cudaGraphNodeTypeKernel:
      return cudaGraphExecKernelNodeSetParams(graph, node,
                                              address_for_call(untagged(tagged->kernel)));
    case cudaGraphNodeTypeMemcpy:
      return cudaGraphExecMemcpyNodeSetParams(graph, node, &tagged->memcpy.copyParams);
    case cudaGraphNodeTypeMemset:
      return cudaGraphExecMemsetNodeSetParams(graph, node,
                                              address_for_call(untagged(tagged->memset)));
    case cudaGraphNodeTypeHost:
      return cudaGraphExecHostNodeSetParams(graph, node, address_for_call(untagged(tagged->host)));
    case cudaGraphNodeTypeWaitEvent:
      return cudaGraphExecEventWaitNodeSetEvent(graph, node, tagged->eventWait.event);
    case cudaGraphNodeTypeEventRecord:
      return cudaGraphExecEventRecordNodeSetEvent(graph, node, tagged->eventRecord.event);
    default:
      return refuse_node(tagged);
  }
}

#endif
