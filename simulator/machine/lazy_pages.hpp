#pragma once

#include <cstddef>

namespace warpbook::sim {

// The storage of buffers. A large one takes memory only where it is touched.

// Null if the host has no room.
std::byte* allocate_pages(std::size_t size);
void free_pages(std::byte* data, std::size_t size);
// For a whole buffer, whose storage is from allocate_pages or is a mapping of its own.
void fill_with_garbage(std::byte* data, std::size_t size);
// For any part of such a buffer. Overwriting it afterwards is faster than overwriting garbage.
void fill_with_zeros(std::byte* data, std::size_t size);

}  // namespace warpbook::sim
