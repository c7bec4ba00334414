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
    const auto shift = static_cast<std::int16_t>(cell - lane);

    Line& line = lines_.at(arena, offset >> line_log2_);
    const bool same_cells =
        line.cells == nullptr && line.shift == shift && line.width_log2 == width_log2;
    if ((line.cells == nullptr && line.run.lanes == 0) ||
        (same_cells && stands_for(part, line.run))) {
      line = {shift, static_cast<std::uint16_t>(width_log2), part, nullptr};
    } else if (!same_cells || line.run.time != part.time || !stands_for(line.run, part)) {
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
  line.cells = arena.take<Cells>(1);
  line.cells->bytes = 1U << line_log2_;
  if (line.run.lanes == 0) {
    line.cells->width_log2 = width_log2;
    return;
  }
  line.cells->width_log2 = line.width_log2;
  line.cells->admit(arena, line.run.action);
  for (const unsigned lane : EachLane{line.run.lanes}) {
    line.cells->add(arena, lane + line.shift, line.run.by(lane_bit(lane)), 0);
  }
}

}  // namespace warpbook::sim
