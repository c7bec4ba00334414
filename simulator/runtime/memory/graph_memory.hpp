#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "runtime/memory/buffers.hpp"
#include "runtime/ordering/stream_races.hpp"
#include "runtime/streams/graph.hpp"

namespace warpbook::sim::cudart {

// The memory of an allocation node. Its address is fixed when the node is made, but it is alive
// only from each run of that node until a free.
struct GraphAllocation {
  Allocation& buffer;
  cudaMemAllocNodeParams parameters;
  std::vector<cudaMemAccessDesc> access;  // What `parameters` points to.
  cudaGraph_t owner;
  std::set<cudaGraph_t> freed_in = {};  // Those with a free node.
  bool outstanding = false;  // It is alive once all the work that has been issued has run.
};

// Makes the work of allocation and free nodes, and follows their memory from launch to launch.
class GraphMemory {
 public:
  struct Usage {
    std::uint64_t reserved = 0, highest = 0, highest_reserved = 0;
  };

  GraphMemory(Buffers& buffers, const std::vector<Observer*>& observers, StreamRaces& races,
              Call& call)
      : buffers_(buffers), observers_(observers), races_(races), call_(call) {}

  // Sets parameters.dptr.
  Work allocation_work(cudaGraph_t graph, cudaMemAllocNodeParams& parameters);
  Work free_work(cudaGraph_t graph, void* pointer);

  // Fails, with a finding, if the graph would allocate what is alive or free what is not.
  void note_launch(const ExecutableGraph& graph);
  // For cudaFree and cudaFreeAsync. Null unless a graph allocates `pointer` by then.
  Allocation* note_free(void* pointer);
  // The work of cudaFreeAsync outside a graph, too.
  Work release_work(Allocation& buffer);

  // Gives back what is not alive.
  void trim();
  void reset();

  Usage usage;

 private:
  void revive(Allocation& buffer);
  void forget_unreachable();

  Buffers& buffers_;
  const std::vector<Observer*>& observers_;
  StreamRaces& races_;
  Call& call_;
  std::map<const void*, std::shared_ptr<GraphAllocation>> allocations_;
};

}  // namespace warpbook::sim::cudart
