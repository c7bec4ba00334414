#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>

#include "analyses/activity/activity.hpp"

namespace warpbook::sim {

inline constexpr unsigned kLineBytes = 128, kSectorsInALine = 4;

// The cache lines that a warp's access touches.
class TouchedLines {
 public:
  struct Line {
    std::uint64_t number;
    std::array<std::uint32_t, kSectorsInALine> bytes;  // A bit for each, sector by sector.
    // The most lanes that take one word, in each sector. Their atomics must take turns.
    std::array<std::uint8_t, kSectorsInALine> crowds;
    std::array<std::uint8_t, kLineBytes / 4> lanes;  // By word.
  };

  explicit TouchedLines(const MemoryAccess& access);
  // One word of each lane's access to local memory, where a line holds that word of a whole warp.
  static TouchedLines of_stacks(const MemoryAccess& access, unsigned word);
  [[nodiscard]] std::span<const Line> all() const { return std::span(lines_).first(count_); }

 private:
  TouchedLines() = default;
  Line& touch(std::uint64_t address, unsigned size);

  PerLane<Line> lines_;
  std::size_t count_ = 0;
};

// What one block finds in its shares of L1 and L2. It starts with nothing in either.
class BlockCache {
 public:
  // Times are counted in the lines that the block has brought in.
  struct Line {
    std::optional<std::uint32_t> buffer;            // None for local memory.
    std::uint8_t in_l1 = 0, read = 0, written = 0;  // A bit for each sector.
    std::uint64_t used_at = 0;
    double arrives = 0;  // In cycles.
  };

  BlockCache(const Hardware& hardware, const LaunchView& launch);

  // Adds the access to `traffic`, but for its wavefronts. Returns when its last sector will be in
  // L1.
  double add(const MemoryAccess& access, const TouchedLines& touched, double now, Traffic& traffic);
  [[nodiscard]] const std::unordered_map<std::uint64_t, Line>& lines() const { return lines_; }

 private:
  double memory_cycles_;
  std::uint64_t l1_lines_, l2_lines_;
  std::uint64_t clock_ = 0;
  std::unordered_map<std::uint64_t, Line> lines_;
};

}  // namespace warpbook::sim
