#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

GraphNode& kernel_node(Runtime& runtime, cudaGraphNode_t handle) {
  GraphNode& node = runtime.graphs.nodes[handle];
  require(node.work.launch != nullptr);
  return node;
}

void set_cooperative(Runtime& runtime, GraphNode& node, bool cooperative) {
  const std::shared_ptr<Launch> old = node.work.launch;
  if (old->config.cooperative == cooperative) return;
  const Dim3 grid = old->config.grid, block = old->config.block;
  runtime.call.set_site(old->site);
  node.work = runtime.launcher.work(
      {old->function,
       {grid.x, grid.y, grid.z},
       {block.x, block.y, block.z},
       old->arguments.data(),
       old->config.dynamic_shared_bytes,
       cooperative,
       old->config.has_explicit_cluster ? std::optional(old->config.cluster) : std::nullopt});
}

// Of those that a kernel node can have on a GPU.
void stop_if_lacking(cudaKernelNodeAttrID id) {
  if (id == cudaLaunchAttributeClusterDimension ||
      id == cudaLaunchAttributeClusterSchedulingPolicyPreference) {
    throw unsupported({"unsupported-cluster-attribute"});
  }
  if (id > cudaLaunchAttributeMemSyncDomain) {
    throw unsupported({"unsupported-attribute", {{"number", static_cast<int>(id)}}});
  }
}

}  // namespace

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID id,
                                   cudaStreamAttrValue* value) {
  return api(
      [&](Runtime& runtime) { required(value) = runtime.streams[stream]->attributes.get(id); });
}

cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID id,
                                   const cudaStreamAttrValue* value) {
  return api([&](Runtime& runtime) {
    runtime.streams[stream]->attributes.set(id, required(value), runtime.gpu.properties());
  });
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from) {
  return api([&](Runtime& runtime) {
    runtime.streams[to]->attributes = runtime.streams[from]->attributes;
  });
}

cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t handle, cudaKernelNodeAttrID id,
                                            cudaKernelNodeAttrValue* value) {
  return api([&](Runtime& runtime) {
    const GraphNode& node = kernel_node(runtime, handle);
    stop_if_lacking(id);
    require(id != cudaLaunchAttributeSynchronizationPolicy);
    if (id == cudaLaunchAttributeCooperative) {
      required(value).cooperative = node.work.launch->config.cooperative ? 1 : 0;
    } else {
      required(value) = node.attributes.get(id);
    }
  });
}

cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t handle, cudaKernelNodeAttrID id,
                                            const cudaKernelNodeAttrValue* value) {
  return api([&](Runtime& runtime) {
    GraphNode& node = kernel_node(runtime, handle);
    stop_if_lacking(id);
    require(id != cudaLaunchAttributeSynchronizationPolicy);
    if (id == cudaLaunchAttributeCooperative) {
      set_cooperative(runtime, node, required(value).cooperative != 0);
    } else {
      node.attributes.set(id, required(value), runtime.gpu.properties());
    }
  });
}

cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t to, cudaGraphNode_t from) {
  return api([&](Runtime& runtime) {
    const GraphNode& source = kernel_node(runtime, from);
    GraphNode& target = kernel_node(runtime, to);
    set_cooperative(runtime, target, source.work.launch->config.cooperative);
    target.attributes = source.attributes;
  });
}

// There is no cache, so no line persists.
cudaError_t cudaCtxResetPersistingL2Cache() {
  return api([](Runtime&) {});
}
