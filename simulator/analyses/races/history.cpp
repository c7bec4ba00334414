#include "analyses/races/history.hpp"

#include <algorithm>
#include <cstring>

namespace warpbook::sim {
namespace {

// Whether every access that would race with `weaker` also races with `stronger`.
bool stands_for(const Record& stronger, const Record& weaker) {
  return stronger.warp == weaker.warp && (weaker.lanes & ~stronger.lanes) == 0 &&
         (stronger.action.role() == weaker.action.role() || stronger.action.role() == kStore);
}

}  // namespace

void Cells::narrow(Arena& arena, unsigned new_width_log2) {
  const unsigned count = bytes >> new_width_log2;
  for (auto* planes : {&latest, &rival}) {
    for (Record*& plane : *planes) {
      if (plane == nullptr) continue;
      auto* finer = arena.take<Record>(count);
      for (unsigned cell = 0; cell < count; ++cell) {
        finer[cell] = plane[cell >> (width_log2 - new_width_log2)];
      }
      plane = finer;
    }
  }
  width_log2 = new_width_log2;
}

bool History::add_visitors(Arena& arena, Line& line, const Visitors& visitors,
                           unsigned width_log2) {
  if (line.is_expanded) return false;
  if (line.first.record.lanes == 0) {
    line.first = visitors;
    line.width_log2 = width_log2;
    return true;
  }
  if (line.width_log2 != width_log2) return false;
  const bool meets_first = (line.first.cells() & visitors.cells()) != 0;
  if (line.second == nullptr && !meets_first) {
    line.second = arena.take<Visitors>(1);
    *line.second = visitors;
    return true;
  }
  const bool meets_second = line.second && (line.second->cells() & visitors.cells()) != 0;
  if (meets_first == meets_second) return false;
  Visitors& met = meets_first ? line.first : *line.second;
  if (met.shift != visitors.shift) return false;
  if (stands_for(visitors.record, met.record)) met = visitors;
  return met.record.time == visitors.record.time && stands_for(met.record, visitors.record);
}

LaneMask History::add_run(Arena& arena, const Record& record, std::uint64_t offset, unsigned size) {
  const unsigned width_log2 = std::countr_zero(size);
  // A buffer's own start may be less aligned than its elements are.
  if ((offset & (size - 1)) != 0 || width_log2 > line_log2_) return record.lanes;
  LaneMask left = 0;
  const unsigned end = last_lane(record.lanes) + 1;
  for (unsigned lane = first_lane(record.lanes); lane < end;) {
    const unsigned cell = within_line(offset) >> width_log2;
    const unsigned count = std::min(end - lane, (1U << (line_log2_ - width_log2)) - cell);
    const Record part = record.by(kAllLanes >> (kWarpSize - count) << lane);
    Line& line = lines_.at(arena, offset >> line_log2_);
    if (!add_visitors(arena, line, {part, static_cast<int>(cell - lane)}, width_log2)) {
      left |= part.lanes;
    }
    lane += count;
    offset += count << width_log2;
  }
  return left;
}

bool History::add_broadcast(Arena& arena, const Record& record, std::uint64_t offset, unsigned size,
                            Time barrier, unsigned opponents) {
  Cells& line = cells(arena, offset, std::countr_zero(offset | size));
  if ((line.seen & opponents) != 0 || 1U << line.width_log2 != size) return false;
  line.admit(arena, record.action);
  line.add(arena, within_line(offset) >> line.width_log2, record, barrier);
  return true;
}

void History::expand(Arena& arena, Line& line, unsigned width_log2) const {
  const std::array<const Visitors*, 2> runs{&line.first, line.second};
  line.is_expanded = true;
  line.cells = arena.take<Cells>(1);
  line.cells->bytes = 1U << line_log2_;
  line.cells->width_log2 = line.first.record.lanes == 0 ? width_log2 : line.width_log2;
  for (const Visitors* run : runs) {
    if (run == nullptr || run->record.lanes == 0) continue;
    line.cells->admit(arena, run->record.action);
    for (const unsigned lane : EachLane{run->record.lanes}) {
      line.cells->add(arena, lane + run->shift, run->record.by(lane_bit(lane)), 0);
    }
  }
}

}  // namespace warpbook::sim
