#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/host_site.hpp"

namespace warpbook::sim {

// All live buffers together may take this much, unless the device is told otherwise.
inline constexpr std::size_t kMemoryBytes = std::size_t{4} << 30;

enum class MemoryKind {
  device,        // cudaMalloc and its relatives
  pinned,        // cudaMallocHost, cudaHostAlloc, cudaHostRegister
  managed,       // cudaMallocManaged and __managed__
  variable,      // __device__ variables and string literals
  constant,      // __constant__ variables
  heap,          // malloc and new in a kernel
  parameters,    // where threads put the arguments of the kernels that they launch
  grid_barrier,  // where the blocks of a cooperative launch count their arrivals
};

// One buffer of global or constant memory. The record outlives cudaFree and its address is never
// handed out again, so that a later use can be named.
struct Allocation {
  std::uint32_t id = 0;  // Counts up from 0: an index for shadow state.
  MemoryKind kind = MemoryKind::device;
  std::uint64_t address = 0;  // What the program sees. Only pinned and managed equal `data`.
  std::size_t size = 0;
  std::byte* data = nullptr;
  std::string name = {};  // A variable's or a check's name for it. May be empty.
  // A check may hand out a buffer from this byte on. Messages and kernels' bounds start there.
  std::size_t lead = 0;
  std::size_t pitch = 0, row_bytes = 0;  // Of pitched memory. The rest of each row is padding.
  bool registered = false;               // The program's own memory, given to cudaHostRegister.
  bool is_array = false;                 // A CUDA array, whose address the program never sees.
  bool of_graph = false;       // An allocation node brings it back to life, at the same address.
  std::uint32_t revivals = 0;  // How often one has, each time with nothing written.
  HostSite allocated_at = {};
  SourceLine allocated_in_kernel_at = {};  // For the heap.
  bool freed = false;
  HostSite freed_at = {};
  SourceLine freed_in_kernel_at = {};
};

// An H100's device heap spends at least this on each malloc.
inline std::size_t heap_cost(std::size_t size) {
  constexpr std::size_t kGrain = 80;
  return (size + kGrain - 1) / kGrain * kGrain;
}

inline bool is_host_accessible(const Allocation& allocation) {
  return allocation.kind == MemoryKind::pinned || allocation.kind == MemoryKind::managed;
}

}  // namespace warpbook::sim
