#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "analyses/races/record.hpp"
#include "core/paged_table.hpp"

namespace warpbook::sim {

// Who last touched each cell of one line of memory. A cell is as wide as the narrowest access so
// far, which makes the history exact to the byte.
//
// For each role a cell keeps the latest access and one rival: an earlier access that no barrier
// separates from it, from as far away as possible (another block, or else another warp). A later
// access that barriers order after both is ordered after all the others too.
struct Cells {
  static constexpr unsigned kFragileSeen = 1U << kRoles;

  std::array<Record*, kRoles> latest;  // Each is null or has a record for every cell.
  std::array<Record*, kRoles> rival;
  std::uint16_t bytes, width_log2;
  unsigned seen;  // A bit for each role, and kFragileSeen.

  // Call this once before adding accesses of this action.
  void admit(Arena& arena, Action action) {
    const Role role = action.role();
    seen |= 1U << role | (action.is_fragile() ? kFragileSeen : 0);
    if (latest[role] == nullptr) latest[role] = arena.take<Record>(bytes >> width_log2);
  }

  // `barrier` is the time of the last barrier of the record's block.
  [[gnu::always_inline]] void add(Arena& arena, unsigned cell, Record record, Time barrier) {
    const Role role = record.action.role();
    Record& last = latest[role][cell];
    if (last.warp == record.warp && last.time == record.time && last.action == record.action) {
      last.lanes |= record.lanes;
      return;
    }
    if (const unsigned apart = distance(last, record, barrier)) {
      if (rival[role] == nullptr) rival[role] = arena.take<Record>(bytes >> width_log2);
      Record& other = rival[role][cell];
      if (apart == kBlocksApart || apart >= distance(other, record, barrier)) other = last;
    }
    last = record;
  }

  void narrow(Arena& arena, unsigned new_width_log2);

 private:
  static constexpr unsigned kBlocksApart = 3;

  // 0 if `now` makes `old` redundant; then 1 within a warp, 2 within a block, 3 between blocks.
  static unsigned distance(const Record& old, const Record& now, Time barrier) {
    if (old.lanes == 0) return 0;
    if (block_of(old.warp) != block_of(now.warp)) return kBlocksApart;
    if (old.time < barrier) return 0;
    if (old.warp != now.warp) return 2;
    return (old.lanes & ~now.lanes) != 0 ? 1 : 0;
  }
};

// The accesses to one buffer, or to one block's shared memory, since its arena was last cleared.
class History {
 public:
  History() = default;
  // A line is as long as what a warp takes in one run of such elements, or of words if they are
  // wider.
  History(std::size_t bytes, unsigned element_bytes)
      : line_log2_(std::countr_zero(kWarpSize * std::min(element_bytes, 4U))),
        lines_(bytes >> line_log2_) {}
  explicit operator bool() const { return static_cast<bool>(lines_); }

  // Takes the lanes of a contiguous access that need no check: the first visitors to their line,
  // or the same lanes again. One record then stands for them all. Returns the other lanes.
  LaneMask add_run(Arena& arena, const Record& record, std::uint64_t offset, unsigned size);

  // Adds an access by the record's lanes, each at its own offset. Where its line has seen any
  // of `opponents`, it first calls `check(cells, cell, lane, skip)`, for a cell that begins `skip`
  // bytes into the lane's element.
  template <class Offset, class Check>
  void add(Arena& arena, const Record record, const Offset* offsets, unsigned size, Time barrier,
           unsigned opponents, Check check) {
    // A buffer's own start may be less aligned than its elements are.
    const unsigned width_log2 = std::countr_zero(offsets[first_lane(record.lanes)] | size);
    std::uint64_t line = ~std::uint64_t{0};
    Cells* current = nullptr;
    for (const unsigned lane : EachLane{record.lanes}) {
      unsigned skip = 0;
      do {
        const std::uint64_t offset = offsets[lane] + skip;
        if (offset >> line_log2_ != line) {
          line = offset >> line_log2_;
          current = &cells(arena, offset, width_log2);
          current->admit(arena, record.action);
        }
        const unsigned cell = within_line(offset) >> current->width_log2;
        if ((current->seen & opponents) != 0) check(*current, cell, lane, skip);
        current->add(arena, cell, record.by(lane_bit(lane)), barrier);
        skip += 1U << current->width_log2;
      } while (skip < size);
    }
  }

  // Calls `check(cells, cell)` for these aligned bytes, and adds nothing.
  template <class Check>
  void inspect(Arena& arena, std::uint64_t offset, unsigned size, Check check) {
    const Cells& line = cells(arena, offset, std::countr_zero(size));
    for (unsigned skip = 0; skip < size; skip += 1U << line.width_log2) {
      check(line, within_line(offset + skip) >> line.width_log2);
    }
  }

  // Like `add` for lanes that all read one element, if no check is needed. False if one is.
  bool add_broadcast(Arena& arena, const Record& record, std::uint64_t offset, unsigned size,
                     Time barrier, unsigned opponents);

 private:
  // The cells around `offset`, no wider than asked for.
  Cells& cells(Arena& arena, std::uint64_t offset, unsigned width_log2) {
    Line& line = lines_.at(arena, offset >> line_log2_);
    if (!line.is_expanded) expand(arena, line, std::min(width_log2, line_log2_));
    if (line.cells->width_log2 > width_log2) line.cells->narrow(arena, width_log2);
    return *line.cells;
  }

  // Lane i of the record touched cell i + shift.
  struct Visitors {
    Record record;
    int shift;

    [[nodiscard]] std::uint32_t cells() const { return std::rotl(record.lanes, shift); }
  };

  // Until it has cells, a line holds one run of lanes, or two that do not overlap: those of two
  // warps meet within a line unless they are aligned.
  struct Line {
    Visitors first;
    std::uint16_t width_log2;
    bool is_expanded;
    union {
      Visitors* second;
      Cells* cells;
    };
  };

  static bool add_visitors(Arena& arena, Line& line, const Visitors& visitors, unsigned width_log2);
  void expand(Arena& arena, Line& line, unsigned width_log2) const;
  [[nodiscard]] unsigned within_line(std::uint64_t offset) const {
    return offset & ((1U << line_log2_) - 1);
  }

  unsigned line_log2_ = 0;
  PagedTable<Line, 16> lines_;
};

}  // namespace warpbook::sim
