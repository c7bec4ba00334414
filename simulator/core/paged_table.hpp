#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include "core/containers.hpp"

namespace warpbook::sim {

// Zeroed memory for records that are all forgotten at once.
class Arena {
 public:
  template <class T>
  T* take(std::size_t count) {
    const std::size_t size = (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
    if (used_ % kChunkBytes + size > kChunkBytes) used_ += kChunkBytes - used_ % kChunkBytes;
    auto& chunk = grown_at(chunks_, used_ / kChunkBytes);
    if (!chunk) chunk = std::make_unique_for_overwrite<std::byte[]>(kChunkBytes);
    void* bytes = &chunk[used_ % kChunkBytes];
    used_ += size;
    return static_cast<T*>(std::memset(bytes, 0, size));
  }
  // Counts up from 1 with each clear().
  [[nodiscard]] std::uint64_t generation() const { return generation_; }
  void clear() {
    used_ = 0;
    ++generation_;
  }

 private:
  static constexpr std::size_t kChunkBytes = std::size_t{64} << 10, kAlignment = 8;

  std::vector<std::unique_ptr<std::byte[]>> chunks_;
  std::size_t used_ = 0;
  std::uint64_t generation_ = 1;
};

// A large array that takes memory from an arena, a page at a time, only where it is used. Clearing
// the arena makes all of it zero again.
template <class T, std::size_t kPerPage>
class PagedTable {
 public:
  PagedTable() = default;
  explicit PagedTable(std::size_t size) : pages_(size / kPerPage + 1) {}
  explicit operator bool() const { return static_cast<bool>(pages_); }

  T& at(Arena& arena, std::size_t index) {
    Page& page = pages_[index / kPerPage];
    if (page.generation != arena.generation()) page = {arena.generation(), arena.take<T>(kPerPage)};
    return page.items[index % kPerPage];
  }

 private:
  struct Page {
    std::uint64_t generation;
    T* items;
  };

  ZeroedArray<Page> pages_;
};

}  // namespace warpbook::sim
