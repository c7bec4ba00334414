#include "machine/speculation/undo_log.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "machine/lazy_pages.hpp"

namespace warpbook::sim {

void UndoLog::copy(const BufferClaims& buffer, std::uint64_t offset) {
  std::byte* start = buffer.allocation.data + offset;
  touch_for_writing(start);
  const std::string_view now(reinterpret_cast<const char*>(start),
                             std::min(BufferClaims::kPageBytes, buffer.allocation.size - offset));
  pages_.push_back({&buffer, offset, copy_of(now)});
}

std::string_view UndoLog::copy_of(std::string_view bytes) {
  constexpr std::size_t kStartBytes = 32;  // To hash it all would take longer than to copy it.
  std::string_view& copy =
      latest_copies_[std::hash<std::string_view>{}(bytes.substr(0, kStartBytes))];
  if (copy != bytes) copy = copies_.emplace_back(bytes);
  return copy;
}

void UndoLog::undo() const {
  for (const Page& page : pages_) {
    std::memcpy(page.buffer->allocation.data + page.offset, page.bytes.data(), page.bytes.size());
  }
}

void UndoLog::commit(const Machine& machine) const {
  for (const Page& page : pages_) {
    std::uint64_t begin = 0, end = 0;  // A run of written bytes that may yet grow.
    const auto announce = [&] {
      if (begin == end) return;
      machine.announce(&Observer::on_host_write, page.buffer->allocation, begin, end - begin);
    };
    for (std::uint64_t at = page.offset; at < page.offset + page.bytes.size();
         at += Claim::kBytes) {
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
