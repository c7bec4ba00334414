#pragma once

#include <cstdint>
#include <vector>

#include "machine/device.hpp"
#include "runtime/failure.hpp"

namespace warpbook::sim::cudart {

// The global memory in which threads put the arguments of their children. Within one grid no byte
// is handed out twice, since the second use would race with the first.
class ParameterBuffers {
 public:
  explicit ParameterBuffers(Device& device) : device_(device) {}

  std::uint64_t take(std::size_t size) {
    require(size < kChunkBytes);
    const std::size_t rounded = (size / kAlignment + 1) * kAlignment;
    if (used_ % kChunkBytes + rounded > kChunkBytes) used_ += kChunkBytes - used_ % kChunkBytes;
    if (used_ / kChunkBytes == chunks_.size()) {
      Allocation* chunk = device_.allocate(kChunkBytes, MemoryKind::parameters, {});
      require(chunk != nullptr, cudaErrorMemoryAllocation);
      chunks_.push_back(chunk);
    }
    const std::uint64_t address = chunks_[used_ / kChunkBytes]->address + used_ % kChunkBytes;
    used_ += rounded;
    return address;
  }

  // Fails unless they lie in a buffer from `take`.
  std::byte* bytes_at(std::uint64_t address, std::size_t size) {
    const Allocation& chunk = required(device_.find(address));
    const std::uint64_t offset = address - chunk.address;
    require(chunk.kind == MemoryKind::parameters && offset < chunk.size &&
            size <= chunk.size - offset);
    return chunk.data + offset;
  }

  void reuse_all() { used_ = 0; }

 private:
  static constexpr std::size_t kChunkBytes = 64 << 10, kAlignment = 64;

  Device& device_;
  std::vector<Allocation*> chunks_;
  std::size_t used_ = 0;
};

}  // namespace warpbook::sim::cudart
