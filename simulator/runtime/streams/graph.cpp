#include "runtime/streams/graph.hpp"

#include <algorithm>
#include <map>

namespace warpbook::sim::cudart {

bool Graph::contains(cudaGraphNode_t node) const {
  // From the end, where a new node's dependencies usually are.
  return std::any_of(nodes.rbegin(), nodes.rend(),
                     [&](const auto& own) { return own->handle == node; });
}

bool Graph::has_memory_nodes() const {
  return std::ranges::any_of(nodes, [](const auto& node) { return node->work.memory != nullptr; });
}

ExecutableGraph::ExecutableGraph(const Graph& graph) {
  struct Progress {
    std::size_t unmet = 0, step = 0;
    std::vector<const GraphNode*> dependents;
  };
  std::map<cudaGraphNode_t, Progress> progress;
  std::vector<const GraphNode*> ready;
  for (const auto& node : graph.nodes) {
    progress[node->handle].unmet = node->dependencies.size();
    for (cudaGraphNode_t first : node->dependencies) progress[first].dependents.push_back(&*node);
    if (node->dependencies.empty()) ready.push_back(&*node);
  }
  // The newest node that is ready goes first, so that a missing edge shows.
  while (!ready.empty()) {
    const GraphNode& node = *ready.back();
    ready.pop_back();
    progress[node.handle].step = steps.size();
    Step& step = steps.emplace_back(Step{node.handle, node.work, {}});
    for (cudaGraphNode_t first : node.dependencies) {
      step.dependencies.push_back(progress[first].step);
    }
    for (const GraphNode* dependent : progress[node.handle].dependents) {
      if (--progress[dependent->handle].unmet == 0) ready.push_back(dependent);
    }
  }
  require(steps.size() == graph.nodes.size());
}

ExecutableGraph::Step& ExecutableGraph::step_of(cudaGraphNode_t node) {
  const auto step = std::ranges::find(steps, node, &Step::node);
  require(step != steps.end());
  return *step;
}

Work ExecutableGraph::as_work() const {
  Work whole{cudaGraphNodeTypeGraph};
  for (const Step& step : steps) {
    whole.parts.push_back({step.enabled ? step.work : Work{}, step.dependencies});
  }
  return whole;
}

cudaGraphNode_t Graphs::add_node(cudaGraph_t handle, Work work,
                                 std::span<const cudaGraphNode_t> dependencies) {
  Graph& graph = definitions[handle];
  for (cudaGraphNode_t dependency : dependencies) require(graph.contains(dependency));
  const auto node = std::make_shared<GraphNode>();
  *node = {nodes.add(node), std::move(work), std::vector(dependencies.begin(), dependencies.end())};
  graph.nodes.push_back(node);
  return node->handle;
}

}  // namespace warpbook::sim::cudart
