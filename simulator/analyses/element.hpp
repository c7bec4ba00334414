#pragma once

#include <cstdint>

#include "machine/names.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

// What one thread's access reaches.
struct Element {
  Space space = Space::global;
  const Allocation* allocation = nullptr;
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
};

inline Element element_of(const MemoryAccess& access, unsigned lane) {
  return {access.space, access.allocation, access.offsets[lane], access.size};
}

Message name_element(const LaunchView& launch, const Element& element);

}  // namespace warpbook::sim
