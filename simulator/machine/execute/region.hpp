#pragma once

#include <cstddef>
#include <cstdint>

#include "machine/address_space.hpp"
#include "machine/allocation.hpp"
#include "machine/execute/memory_access.hpp"

namespace warpbook::sim {

struct BufferFootprint;

// The buffer or variable that an address belongs to, or has strayed from.
struct Region {
  bool exists = false;
  bool usable = false;  // Not freed, and open to this kind of access.
  Window window = Window::global;
  std::uint64_t address = 0, size = 0;
  std::uint64_t offset = 0;  // Of its first byte in `memory`.
  std::byte* memory = nullptr;
  const Allocation* allocation = nullptr;
  const SharedVariable* variable = nullptr;
  BufferFootprint** footprint = nullptr;  // Where the launch keeps that of `allocation`.
  int neighbour = 0;                      // See MemoryAccess.
};

// Makes the finding for `lane`, whose access does not fit `region`, and ends the launch.
[[noreturn]] void report_fault(Warp& warp, const Access& access, unsigned lane,
                               const Region& region);

}  // namespace warpbook::sim
