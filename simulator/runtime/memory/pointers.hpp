#pragma once

#include <cstdint>

#include "machine/allocation.hpp"

namespace warpbook::sim::cudart {

inline std::uint64_t address_of(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

inline void* pointer_to(const Allocation& allocation) {
  return reinterpret_cast<void*>(allocation.address);
}

inline bool holds(const Allocation& allocation, const void* pointer) {
  return !allocation.freed && address_of(pointer) - allocation.address < allocation.size;
}

}  // namespace warpbook::sim::cudart
