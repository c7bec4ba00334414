#pragma once

#include <cstddef>
#include <cstdint>

#include "machine/execute/warp.hpp"

namespace warpbook::sim {

// 0 when the heap is full.
std::uint64_t allocate_on_heap(Warp& warp, const Site& site, unsigned lane, std::size_t size);
// An address that is not the heap's to free ends the launch, with a finding.
void free_on_heap(Warp& warp, const Site& site, unsigned lane, std::uint64_t address);

}  // namespace warpbook::sim
