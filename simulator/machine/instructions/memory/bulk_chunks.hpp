// Which bytes a bulk copy moves.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "machine/tensor_map.hpp"

namespace warpbook::sim {

// 16 bytes of shared memory, and their counterparts in global memory.
struct BulkChunk {
  std::uint32_t shared;
  std::uint64_t global;
  std::uint32_t inside;  // So many of them lie in the tensor. A load gets zeros for the rest.
};

std::vector<BulkChunk> chunks_of_run(std::uint32_t shared, std::uint64_t global,
                                     std::uint64_t bytes);
// The box whose first element is at `corner`, which is a multiple of 16 bytes into its row.
std::vector<BulkChunk> chunks_of_box(std::uint32_t shared, const TensorMap& map,
                                     std::span<const std::int64_t> corner);

}  // namespace warpbook::sim
