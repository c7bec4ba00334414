#pragma once

#include <cstdint>
#include <vector>

#include "analyses/lanes.hpp"
#include "core/containers.hpp"

namespace warpbook::sim {

// Travels with a value that was never written, and leads back to the read that fetched it. All zero
// is a value that has not been read yet.
struct Mark {
  std::uint32_t origin : 26;  // See Origins.
  std::uint32_t lane : 5;     // The lane that read it.
  bool computed : 1;          // No longer a mere copy.
};

// The lanes in which one value of a warp is unwritten, and their marks.
struct Marked {
  LaneMask lanes = 0;
  PerLane<Mark> marks;

  void set(unsigned lane, Mark mark) {
    lanes |= lane_bit(lane);
    marks[lane] = mark;
  }
  // Takes the marks that `other` has among these lanes.
  void take(const Marked& other, LaneMask among) {
    for (const unsigned lane : EachLane{other.lanes & among}) set(lane, other.marks[lane]);
  }
};

// The unwritten values in a warp's registers.
class RegisterMarks {
 public:
  [[nodiscard]] bool any() const { return in_use_ != 0; }
  [[nodiscard]] LaneMask lanes(RegisterId id) const { return id < lanes_.size() ? lanes_[id] : 0; }

  [[nodiscard]] Marked get(RegisterId id, LaneMask among) const {
    Marked value;
    value.lanes = lanes(id) & among;
    if (value.lanes != 0) value.marks = marks_[id];
    return value;
  }

  void unmark(RegisterId id, LaneMask written) {
    if ((lanes(id) & written) == 0) return;
    lanes_[id] &= ~written;
    if (lanes_[id] == 0) --in_use_;
  }

  void assign(RegisterId id, LaneMask written, const Marked& value) {
    unmark(id, written);
    if (value.lanes == 0 || id == kNoRegister) return;
    if (grown_at(lanes_, id) == 0) ++in_use_;
    lanes_[id] |= value.lanes;
    PerLane<Mark>& marks = grown_at(marks_, id);
    for (const unsigned lane : EachLane{value.lanes}) marks[lane] = value.marks[lane];
  }

  void clear() {
    if (any()) lanes_.clear();
    in_use_ = 0;
  }

 private:
  std::vector<LaneMask> lanes_;
  std::vector<PerLane<Mark>> marks_;
  unsigned in_use_ = 0;
};

}  // namespace warpbook::sim
