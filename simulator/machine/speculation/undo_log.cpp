#include "machine/speculation/undo_log.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "machine/lazy_pages.hpp"

namespace warpbook::sim {

void UndoLog::copy(const BufferClaims& buffer, std::uint64_t offset) {
  std::byte* bytes = buffer.allocation.data + offset;
  const std::uint64_t size = std::min(BufferClaims::kPageBytes, buffer.allocation.size - offset);
  touch_for_writing(bytes);
  const bool is_uniform = std::memcmp(bytes, bytes + 1, size - 1) == 0;
  pages_.push_back({&buffer, offset, size, *bytes, {bytes, is_uniform ? bytes : bytes + size}});
}

void UndoLog::undo() const {
  for (const Page& page : pages_) {
    std::byte* bytes = page.buffer->allocation.data + page.offset;
    if (page.bytes.empty()) std::fill_n(bytes, page.size, page.first);
    std::ranges::copy(page.bytes, bytes);
  }
}

void UndoLog::commit(const Machine& machine) const {
  for (const Page& page : pages_) {
    std::uint64_t begin = 0, end = 0;  // A run of written bytes that may yet grow.
    const auto announce = [&] {
      if (begin == end) return;
      machine.announce(&Observer::on_host_write, page.buffer->allocation, begin, end - begin);
    };
    for (std::uint64_t at = page.offset; at < page.offset + page.size; at += Claim::kBytes) {
      for (std::uint64_t bytes = page.buffer->changed_bytes(at / Claim::kBytes); bytes != 0;) {
        const unsigned skipped = std::countr_zero(bytes);
        if (at + skipped != end) {
          announce();
          begin = at + skipped;
        }
        end = at + skipped + std::countr_one(bytes >> skipped);
        bytes &= bytes + (std::uint64_t{1} << skipped);  // The carry clears the lowest run.
      }
    }
    announce();
  }
}

}  // namespace warpbook::sim
