#include "runtime/host/unwritten_copies.hpp"

#include <algorithm>
#include <span>

#include "machine/names.hpp"

namespace warpbook::sim::cudart {

void UnwrittenCopies::note_copy(const std::byte* to, Byte from, std::size_t size,
                                const HostSite& site) {
  constexpr std::size_t kMostRuns = 1 << 16;  // An array of padded structs has one for each.
  runs_.erase(runs_.lower_bound(to), runs_.lower_bound(to + size));
  const std::size_t end = from.offset + size;
  for (std::size_t at = from.offset; from.buffer && at < end && runs_.size() < kMostRuns;) {
    const std::size_t first = analyses_.first_unwritten(*from.buffer, at, end);
    if (first == end) break;
    at = analyses_.first_written(*from.buffer, first, end);
    runs_[to + (first - from.offset)] = {at - first, {from.buffer, first}, site};
  }
  begin_ = runs_.empty() ? nullptr : runs_.begin()->first;
  end_ = runs_.empty() ? nullptr : runs_.rbegin()->first + runs_.rbegin()->second.size;
}

void UnwrittenCopies::note_read(const std::byte* bytes, std::size_t size) {
  const auto after = runs_.upper_bound(bytes);
  if (after == runs_.begin()) return;
  const auto [start, run] = *std::prev(after);
  const std::size_t skip = bytes - start;
  if (skip + size > run.size) return;
  // The host's writes go unseen, but they show. One byte alone could be garbage by chance.
  const std::size_t compared = std::min(std::max<std::size_t>(size, 4), run.size);
  const std::span held(start + std::min(skip, run.size - compared), compared);
  if (std::ranges::count(held, std::byte{kGarbageByte}) != std::ssize(held)) return;

  const SourceLine read_at = HostSite::capture().resolve();
  const std::size_t byte = run.from.offset + skip;
  findings_.add({FindingKind::uninitialized,
                 Severity::warning,
                 run.copied_at.resolve(),
                 {"unwritten-used-by-host",
                  {{"element", byte / size},
                   {"byte", byte},
                   {"buffer", name_buffer(*run.from.buffer)},
                   {"place", with_line({"name-place"}, read_at)}}},
                 {"unwritten-advice-cover-all"},
                 read_at});
  std::erase_if(
      runs_, [site = run.copied_at](const auto& other) { return other.second.copied_at == site; });
  if (runs_.empty()) end_ = nullptr;
}

}  // namespace warpbook::sim::cudart
