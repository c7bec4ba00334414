#pragma once

#include <cstddef>
#include <span>

namespace warpbook::sim {

// The storage of buffers. A large one takes memory only where it is touched.

// Null if the host has no room.
std::byte* allocate_pages(std::size_t size);
void free_pages(std::byte* data, std::size_t size);
// For a whole buffer, whose storage is from allocate_pages or is a mapping of its own.
void fill_with_garbage(std::byte* data, std::size_t size);
// Likewise, with copies of `piece`, whose size is a multiple of a page's. It may lie in the buffer.
void fill_with_copies(std::byte* data, std::size_t size, std::span<const std::byte> piece);
// For any part of such a buffer. Overwriting it afterwards is faster than overwriting garbage.
void fill_with_zeros(std::byte* data, std::size_t size);
// Gives a page its memory, and changes nothing. Were it read first, it would be mapped twice.
void touch_for_writing(std::byte* byte);
// Likewise for what fill_with_zeros has filled. Fresh pages can take longer than filling them.
void touch_for_writing(std::byte* data, std::size_t size, unsigned cores);

}  // namespace warpbook::sim
