#pragma once

#include <cstddef>

namespace warpbook::sim::cudart {

// True only if `size` bytes from `start` are sure to overrun the host object there: they leave a
// stack frame of this thread, or a block from malloc that begins at `start`.
bool overruns_host_object(const void* start, std::size_t size);

}  // namespace warpbook::sim::cudart
