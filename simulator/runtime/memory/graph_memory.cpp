#include "runtime/memory/graph_memory.hpp"

#include <algorithm>
#include <utility>

#include "machine/names.hpp"

namespace warpbook::sim::cudart {
namespace {

// The driver reserves memory for graphs in pieces of this size.
constexpr std::uint64_t kGranule = 32 << 20;

std::uint64_t in_granules(std::uint64_t bytes) {
  return (bytes + kGranule - 1) / kGranule * kGranule;
}

}  // namespace

Work GraphMemory::allocation_work(cudaGraph_t graph, cudaMemAllocNodeParams& parameters) {
  const cudaMemPoolProps& pool = parameters.poolProps;
  require(parameters.bytesize != 0 && pool.allocType == cudaMemAllocationTypePinned &&
          pool.location.type == cudaMemLocationTypeDevice && pool.location.id == 0 &&
          (parameters.accessDescs != nullptr || parameters.accessDescCount == 0));
  forget_unreachable();
  Allocation& buffer = buffers_.reserve(parameters.bytesize);
  parameters.dptr = pointer_to(buffer);
  const auto memory = std::make_shared<GraphAllocation>(
      GraphAllocation{buffer,
                      parameters,
                      {parameters.accessDescs, parameters.accessDescs + parameters.accessDescCount},
                      graph});
  memory->parameters.accessDescs = memory->access.data();
  allocations_[parameters.dptr] = memory;
  return {.type = cudaGraphNodeTypeMemAlloc,
          .run = [this, memory] { revive(memory->buffer); },
          .action = call_.action(),
          .memory = memory};
}

Work GraphMemory::free_work(cudaGraph_t graph, void* pointer) {
  const auto entry = allocations_.find(pointer);
  if (entry == allocations_.end()) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::host_pointer, {"free-foreign-in-graph"},
                 {"free-advice-outside-graph"});
  }
  // Either its own graph frees it, or others do.
  std::set<cudaGraph_t>& freed_in = entry->second->freed_in;
  cudaGraph_t owner = entry->second->owner;
  if (freed_in.contains(graph) || freed_in.contains(owner) ||
      (graph == owner && !freed_in.empty())) {
    call_.refuse(cudaErrorInvalidValue, FindingKind::use_after_free,
                 {"free-second-node", {{"buffer", name_buffer(entry->second->buffer)}}},
                 {"free-advice-one-node"});
  }
  freed_in.insert(graph);
  Work work = release_work(entry->second->buffer);
  work.run = [release = std::move(work.run), keeps_buffer = entry->second] { release(); };
  work.memory = entry->second;
  return work;
}

Work GraphMemory::release_work(Allocation& buffer) {
  const ActionPtr action = call_.action();
  auto release = [this, &buffer, action] {
    if (buffer.freed) return buffers_.report_second_free(buffer, action->name, action->site);
    races_.note({&buffer, 0}, buffer.size, true);
    buffers_.release(buffer, action->site);
  };
  return {cudaGraphNodeTypeMemFree, std::move(release), action};
}

void GraphMemory::revive(Allocation& buffer) {
  buffers_.revive(buffer);
  for (Observer* observer : observers_) observer->on_discard(buffer);
  races_.note({&buffer, 0}, buffer.size, true);
}

void GraphMemory::note_launch(const ExecutableGraph& graph) {
  std::map<GraphAllocation*, bool> outstanding;
  std::uint64_t bytes = 0, most_bytes = 0;
  for (const auto& [address, memory] : allocations_) {
    if (memory->outstanding) bytes += memory->buffer.size;
  }
  for (const ExecutableGraph::Step& step : graph.steps) {
    GraphAllocation* memory = step.work.memory.get();
    if (memory == nullptr) continue;
    const bool allocates = step.work.type == cudaGraphNodeTypeMemAlloc;
    bool& alive = outstanding.try_emplace(memory, memory->outstanding).first->second;
    if (alive != allocates) {
      bytes = allocates ? bytes + memory->buffer.size : bytes - memory->buffer.size;
    } else if (!allocates) {
      call_.refuse(cudaErrorInvalidValue, FindingKind::use_after_free,
                   {"free-unallocated-in-graph", {{"buffer", name_buffer(memory->buffer)}}},
                   {"free-advice-allocate-first"});
    } else if (!graph.frees_on_launch) {
      call_.refuse(cudaErrorInvalidValue, FindingKind::invalid_launch,
                   {"launch-graph-memory-alive", {{"buffer", name_buffer(memory->buffer)}}},
                   {"launch-advice-free-graph-memory"});
    }
    alive = allocates;
    most_bytes = std::max(most_bytes, bytes);
  }
  for (const auto& [memory, alive] : outstanding) memory->outstanding = alive;
  usage.reserved = std::max(usage.reserved, in_granules(most_bytes));
  usage.highest = std::max(usage.highest, in_granules(most_bytes));
  usage.highest_reserved = std::max(usage.highest_reserved, usage.reserved);
}

Allocation* GraphMemory::note_free(void* pointer) {
  const auto entry = allocations_.find(pointer);
  if (entry == allocations_.end() || !entry->second->outstanding) return nullptr;
  entry->second->outstanding = false;
  return &entry->second->buffer;
}

void GraphMemory::trim() {
  forget_unreachable();
  std::uint64_t bytes = 0;
  for (const auto& [address, memory] : allocations_) {
    if (memory->outstanding || !memory->buffer.freed) bytes += memory->buffer.size;
  }
  usage.reserved = in_granules(bytes);
}

void GraphMemory::reset() {
  forget_unreachable();
  usage = {};
}

// No node is left that could bring these back to life.
void GraphMemory::forget_unreachable() {
  std::erase_if(allocations_, [this](const auto& entry) {
    const bool unreachable = entry.second.use_count() == 1 && entry.second->buffer.freed;
    if (unreachable) buffers_.end_reservation(entry.second->buffer);
    return unreachable;
  });
}

}  // namespace warpbook::sim::cudart
