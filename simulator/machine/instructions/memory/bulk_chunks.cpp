#include "machine/instructions/memory/bulk_chunks.hpp"

#include <algorithm>

#include "machine/address_space.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

std::vector<BulkChunk> chunks_of_run(std::uint32_t shared, std::uint64_t global,
                                     std::uint64_t bytes) {
  constexpr std::uint32_t kChunk = AsyncOperation::kChunkBytes;
  std::vector<BulkChunk> chunks;
  // A longer one has left its shared variable by then, which is the fault to report.
  for (std::uint32_t at = 0; at < std::min<std::uint64_t>(bytes, SharedAddress::kGpuMask);
       at += kChunk) {
    chunks.push_back({shared + at, global + at, kChunk});
  }
  return chunks;
}

std::vector<BulkChunk> chunks_of_box(std::uint32_t shared, const TensorMap& map,
                                     std::span<const std::int64_t> corner) {
  constexpr std::int64_t kChunk = AsyncOperation::kChunkBytes;
  const auto element = static_cast<std::int64_t>(map.strides[0]);
  const auto swizzle = static_cast<std::uint32_t>(map.swizzle_bytes);
  const auto row_bytes = static_cast<std::uint32_t>(map.box[0] * element);
  const auto width = static_cast<std::int64_t>(map.sizes[0]) * element;
  std::uint64_t rows = 1;
  for (unsigned axis = 1; axis < map.dimensions; ++axis) rows *= map.box[axis];

  std::vector<BulkChunk> chunks;
  const std::uint32_t pitch = std::max(row_bytes, swizzle);
  for (std::uint32_t row = 0; row < rows && row * pitch < SharedAddress::kGpuMask; ++row) {
    std::uint64_t start = map.address;
    bool row_is_inside = true;
    for (std::uint32_t axis = 1, rest = row; axis < map.dimensions; rest /= map.box[axis++]) {
      const std::uint64_t at = corner[axis] + rest % map.box[axis];
      row_is_inside &= at < map.sizes[axis];
      start += at * map.strides[axis];
    }
    for (std::uint32_t byte = 0; byte < row_bytes; byte += kChunk) {
      const std::int64_t x = corner[0] * element + byte;
      const std::int64_t inside =
          row_is_inside && x >= 0 ? std::clamp<std::int64_t>(width - x, 0, kChunk) : 0;
      chunks.push_back({swizzled(shared + row * pitch + byte, swizzle), start + x,
                        static_cast<std::uint32_t>(inside)});
    }
  }
  return chunks;
}

}  // namespace warpbook::sim
