#pragma once

#include <cstddef>
#include <cstdint>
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
    std::uint64_t offset, size;
    std::byte first;
    std::vector<std::byte> bytes;  // Empty if all are like the first, as fresh or cleared ones are.
  };

  void copy(const BufferClaims& buffer, std::uint64_t offset);

  std::vector<Page> pages_;
};

}  // namespace warpbook::sim
