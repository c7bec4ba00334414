#pragma once

#include <cstddef>

namespace warpbook::sim::cudart {

// True only if a block from malloc begins at `start` and has fewer than `size` bytes.
//
// This is the one place that knows the GNU C library's private layout. malloc_usable_size cannot
// take its place, since it returns garbage or crashes for a pointer into the middle of a block.
// With another allocator, or another layout, the answer is always false.
bool overruns_malloc_block(const void* start, std::size_t size);

}  // namespace warpbook::sim::cudart
