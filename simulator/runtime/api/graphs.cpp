#include <algorithm>
#include <map>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

// CUDA 13 added a parameter for data on edges, which only programmatic launches need.
#if CUDART_VERSION >= 13000
#define EDGE_DATA(qualifier) qualifier cudaGraphEdgeData *edge_data,
#else
#define EDGE_DATA(qualifier)
constexpr const void* edge_data = nullptr;
#endif

namespace {

using NodeList = std::vector<cudaGraphNode_t>;

NodeList& dependencies_of(Runtime& runtime, cudaGraphNode_t node) {
  return runtime.graphs.nodes[node].dependencies;
}

void forbid_edge_data(const void* data) {
  if (data != nullptr) throw unsupported({"unsupported-edge-data"});
}

// With no array, the caller is asking for the count.
void hand_over(const NodeList& nodes, cudaGraphNode_t* array, size_t* count) {
  const size_t room = required(count);
  *count = array == nullptr ? nodes.size() : std::min(room, nodes.size());
  if (array != nullptr) std::fill(std::copy_n(nodes.begin(), *count, array), array + room, nullptr);
}

}  // namespace

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(flags == 0);
    required(graph) = runtime.graphs.definitions.add();
  });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  return api([&](Runtime& runtime) {
    for (const auto& node : runtime.graphs.definitions[graph].nodes)
      runtime.graphs.nodes.remove(node->handle);
    runtime.graphs.definitions.remove(graph);
  });
}

cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t original) {
  return api([&](Runtime& runtime) {
    const auto& nodes = runtime.graphs.definitions[original].nodes;
    require(!runtime.graphs.definitions[original].has_memory_nodes(), cudaErrorNotSupported);
    required(clone) = runtime.graphs.definitions.add();
    std::map<cudaGraphNode_t, cudaGraphNode_t> twins;
    for (const auto& node : nodes) {
      twins[node->handle] = runtime.graphs.add_node(*clone, node->work, {});
      runtime.graphs.nodes[twins[node->handle]].attributes = node->attributes;
    }
    for (const auto& node : nodes) {
      for (cudaGraphNode_t first : node->dependencies) {
        dependencies_of(runtime, twins[node->handle]).push_back(twins[first]);
      }
    }
  });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* array, size_t* count) {
  return api([&](Runtime& runtime) {
    NodeList nodes;
    for (const auto& node : runtime.graphs.definitions[graph].nodes) nodes.push_back(node->handle);
    hand_over(nodes, array, count);
  });
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* array, size_t* count) {
  return api([&](Runtime& runtime) {
    NodeList roots;
    for (const auto& node : runtime.graphs.definitions[graph].nodes) {
      if (node->dependencies.empty()) roots.push_back(node->handle);
    }
    hand_over(roots, array, count);
  });
}

cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to,
                              EDGE_DATA() size_t* count) {
  return api([&](Runtime& runtime) {
    forbid_edge_data(edge_data);
    NodeList firsts, seconds;
    for (const auto& node : runtime.graphs.definitions[graph].nodes) {
      firsts.insert(firsts.end(), node->dependencies.begin(), node->dependencies.end());
      seconds.resize(firsts.size(), node->handle);
    }
    size_t room = required(count);
    hand_over(firsts, from, &room);
    hand_over(seconds, to, count);
  });
}

cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* array,
                                         EDGE_DATA() size_t* count) {
  return api([&](Runtime& runtime) {
    forbid_edge_data(edge_data);
    hand_over(dependencies_of(runtime, node), array, count);
  });
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                     const cudaGraphNode_t* to, EDGE_DATA(const) size_t count) {
  return api([&](Runtime& runtime) {
    forbid_edge_data(edge_data);
    for (size_t i = 0; i < count; ++i) {
      const Graph& definition = runtime.graphs.definitions[graph];
      require(definition.contains(from[i]) && definition.contains(to[i]));
      NodeList& dependencies = dependencies_of(runtime, to[i]);
      require(from[i] != to[i] && std::ranges::count(dependencies, from[i]) == 0);
      dependencies.push_back(from[i]);
    }
  });
}

cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                        const cudaGraphNode_t* to, EDGE_DATA(const) size_t count) {
  return api([&](Runtime& runtime) {
    forbid_edge_data(edge_data);
    require(!runtime.graphs.definitions[graph].has_memory_nodes(), cudaErrorNotSupported);
    for (size_t i = 0; i < count; ++i) {
      require(runtime.graphs.definitions[graph].contains(to[i]) &&
              std::erase(dependencies_of(runtime, to[i]), from[i]) != 0);
    }
  });
}
