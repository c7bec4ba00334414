#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {

struct GraphNode {
  cudaGraphNode_t handle = nullptr;
  Work work;
  std::vector<cudaGraphNode_t> dependencies;
  Attributes attributes = {};  // A kernel's.
};

// Nodes in the order of their creation.
struct Graph {
  std::vector<std::shared_ptr<GraphNode>> nodes;
  cudaGraphExec_t executable = nullptr;  // The latest.

  [[nodiscard]] bool contains(cudaGraphNode_t node) const;
  // Such a graph cannot be copied, lose an edge or have two executables.
  [[nodiscard]] bool has_memory_nodes() const;
};

// A snapshot of a graph, in an order in which it can run.
struct ExecutableGraph {
  struct Step {
    cudaGraphNode_t node;
    Work work;
    std::vector<std::size_t> dependencies;  // Indexes of earlier steps.
    bool enabled = true;
  };

  // Fails if the graph has a cycle.
  explicit ExecutableGraph(const Graph& graph);

  Step& step_of(cudaGraphNode_t node);
  // The whole graph as it is now, as one piece of work.
  [[nodiscard]] Work as_work() const;

  std::vector<Step> steps;
  Mark last_launch;
  bool frees_on_launch = false;  // What its last launch left allocated.
};

// All that the program has made, by handle.
struct Graphs {
  cudaGraphNode_t add_node(cudaGraph_t graph, Work work,
                           std::span<const cudaGraphNode_t> dependencies);

  Handles<cudaGraph_t, Graph, cudaErrorInvalidValue> definitions;
  Handles<cudaGraphNode_t, GraphNode, cudaErrorInvalidValue> nodes;
  Handles<cudaGraphExec_t, ExecutableGraph, cudaErrorInvalidValue> executables;
};

}  // namespace warpbook::sim::cudart
