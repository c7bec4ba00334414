#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "machine/machine.hpp"
#include "machine/speculation/claims.hpp"

namespace warpbook::sim {

// The pages of global memory that one worker was the first to write, as they were before.
class UndoLog {
 public:
  // Before a write at `offset`.
  void save(BufferClaims& buffer, std::uint64_t offset) {
    const std::uint64_t page = offset / BufferClaims::kPageBytes;
    buffer.save_once(page, [&] { copy(buffer, page * BufferClaims::kPageBytes); });
  }

  // One of these two follows, when all workers have stopped.
  void undo() const;
  // Tells the observers which bytes have been written.
  void commit(const Machine& machine) const;

 private:
  struct Page {
    const BufferClaims* buffer;
    std::uint64_t offset;
    std::string_view bytes;
  };

  void copy(const BufferClaims& buffer, std::uint64_t offset);
  std::string_view copy_of(std::string_view bytes);

  std::vector<Page> pages_;
  // Pages that are alike share a copy: fresh ones, cleared ones, and those of a long random array.
  std::deque<std::string> copies_;
  std::unordered_map<std::size_t, std::string_view> latest_copies_;  // By a hash of their start.
};

}  // namespace warpbook::sim
