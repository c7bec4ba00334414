#pragma once

#include <cstdint>

namespace warpbook::sim {

class Warp;
struct LaneGroup;

// If the lane group waited at a bar.red, gives it the result: `votes` of `threads` were true.
void deliver_reduction(Warp& warp, const LaneGroup& group, std::uint32_t votes,
                       std::uint32_t threads);

}  // namespace warpbook::sim
