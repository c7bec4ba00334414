#include "analyses/activity/cache_lines.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "analyses/counts/transactions.hpp"
#include "analyses/lanes.hpp"

namespace warpbook::sim {
namespace {

// Memory is read two sectors at a time.
unsigned in_pairs(unsigned sectors) {
  constexpr unsigned kLow = 0b0011, kHigh = 0b1100;
  return ((sectors & kLow) != 0 ? kLow : 0) | ((sectors & kHigh) != 0 ? kHigh : 0);
}

}  // namespace

TouchedLines::TouchedLines(const MemoryAccess& access) {
  for (const unsigned lane : EachLane{access.lanes}) {
    Line& line = touch(address_of(access, lane), access.size);
    if (access.agent == Agent::copy) line.bytes.fill(~0U);
  }
}

TouchedLines TouchedLines::of_stacks(const MemoryAccess& access, unsigned word) {
  constexpr std::uint64_t kStacks = std::uint64_t{1} << 60, kWarpsStacks = std::uint64_t{1} << 32;
  const std::uint64_t start = kStacks + access.warp.index * kWarpsStacks;
  TouchedLines touched;
  for (const unsigned lane : EachLane{access.lanes}) {
    const std::uint64_t row = access.offsets[lane] / 4 + word;
    touched.touch(start + (row * kWarpSize + lane) * 4, 4);
  }
  return touched;
}

TouchedLines::Line& TouchedLines::touch(std::uint64_t address, unsigned size) {
  const std::uint64_t number = address / kLineBytes;
  std::size_t at = count_;
  while (at > 0 && lines_[at - 1].number != number) --at;
  if (at == 0) lines_[(at = ++count_) - 1] = {number, {}, {}, {}};
  Line& line = lines_[at - 1];
  const unsigned byte = address % kLineBytes, sector = byte / kSectorBytes;
  line.bytes[sector] |= static_cast<std::uint32_t>((std::uint64_t{1} << size) - 1)
                        << byte % kSectorBytes;
  line.crowds[sector] = std::max(line.crowds[sector], ++line.lanes[byte / 4]);
  return line;
}

BlockCache::BlockCache(const Hardware& hardware, const LaunchView& launch)
    : memory_cycles_(hardware.memory_cycles) {
  const std::uint64_t blocks = launch.grid.volume(), multiprocessors = hardware.multiprocessors;
  const std::uint64_t together = std::clamp<std::uint64_t>(
      launch.resident_blocks, 1, (blocks + multiprocessors - 1) / multiprocessors);
  const std::uint64_t own = hardware.l1_bytes / together;
  l1_lines_ = (own - std::min<std::uint64_t>(own, launch.shared_bytes)) / kLineBytes;
  l2_lines_ = hardware.l2_bytes / std::min(blocks, together * multiprocessors) / kLineBytes;
}

double BlockCache::add(const MemoryAccess& access, const TouchedLines& touched, double now,
                       Traffic& traffic) {
  const bool stores = access.kind == AccessKind::store, loads = access.kind == AccessKind::load;
  const bool uses_l1 = loads && access.ordering == Ordering::weak && access.agent == Agent::thread;
  const bool is_local = access.space == Space::local;
  const auto buffer = is_local ? std::nullopt : std::optional(access.allocation->id);
  unsigned useful_bytes = 0, missing_lines = 0;
  double arrives = 0;
  for (const TouchedLines::Line& wanted : touched.all()) {
    unsigned sectors = 0;
    for (unsigned sector = 0; sector < kSectorsInALine; ++sector) {
      sectors |= unsigned{wanted.bytes[sector] != 0} << sector;
      useful_bytes += std::popcount(wanted.bytes[sector]);
    }
    traffic.sectors += std::popcount(sectors);

    const auto [place, is_new] = lines_.try_emplace(wanted.number, Line{buffer});
    Line& line = place->second;
    const std::uint64_t age = is_new ? 0 : clock_ - line.used_at;
    if (age > l1_lines_) line.in_l1 = 0;
    if (is_new || age > l1_lines_) ++clock_;
    line.used_at = clock_;

    if (const unsigned missing = uses_l1 ? sectors & ~line.in_l1 : sectors) {
      ++missing_lines;
      traffic.l2_sectors += std::popcount(missing);
      const unsigned moved = stores ? missing : in_pairs(missing);
      const unsigned known = stores ? line.written : line.read;
      traffic.first_bytes += kSectorBytes * std::popcount(moved & ~known);
      if (age > l2_lines_) traffic.forgotten_bytes += kSectorBytes * std::popcount(moved & known);
      if (!stores) line.read |= moved;
      if (!loads) line.written |= missing;
      if (uses_l1 || is_local) line.in_l1 |= missing;
      if (!stores) line.arrives = now + memory_cycles_;
    }
    // Another warp may have asked for it, and still be waiting.
    arrives = std::max(arrives, std::min(line.arrives, now + memory_cycles_));
  }
  traffic.useful_bytes += useful_bytes;
  traffic.ideal_sectors += std::ceil(1.0 * useful_bytes / kSectorBytes);
  traffic.l2_lines += missing_lines;
  traffic.l2_requests += missing_lines != 0 ? 1 : 0;
  return arrives;
}

}  // namespace warpbook::sim
