#include "analyses/unwritten/shadow_memory.hpp"

#include <algorithm>

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kWordBytes = 4;

// Calls `visit(word)` for each word that holds some of these bytes.
template <class Visit>
void for_each_word(std::uint64_t offset, std::uint32_t size, Visit visit) {
  for (std::uint64_t word = offset / kWordBytes; word * kWordBytes < offset + size; ++word) {
    visit(word);
  }
}

}  // namespace

bool BufferShadow::is_written(const MemoryAccess& access) const {
  if (written_.complete()) return true;
  bool all = true;
  for_each_run(access, [&](const Run& run) {
    all = all && written_.count(run.offset, run.size) == run.size;
  });
  return all;
}

LaneMask BufferShadow::partly_unwritten(const MemoryAccess& access) const {
  LaneMask lanes = 0;
  for (const unsigned lane : EachLane{written_.complete() ? 0 : access.lanes}) {
    if (written_.count(access.offsets[lane], access.size) != access.size) lanes |= lane_bit(lane);
  }
  return lanes;
}

Marked BufferShadow::load(const Piece& piece) const {
  Marked value;
  for (const unsigned lane : EachLane{written_.complete() ? 0 : piece.access.lanes}) {
    if (written_.count(piece.offset(lane), piece.size) != 0) continue;
    const std::uint64_t word = piece.offset(lane) / kWordBytes;
    value.set(lane, word < marks_.size() ? marks_[word] : Mark{});
  }
  return value;
}

void BufferShadow::write(std::uint64_t offset, std::uint64_t size) {
  touched_ = true;
  if (!written_.complete()) written_.set(offset, size, true);
}

void BufferShadow::write(const MemoryAccess& access) {
  if (written_.complete()) return;
  for_each_run(access, [this](const Run& run) { write(run.offset, run.size); });
}

void BufferShadow::spoil(const Piece& piece, const Marked& value) {
  if (!watched_) return;
  for (const unsigned lane : EachLane{value.lanes}) {
    written_.set(piece.offset(lane), piece.size, false);
    if (!keeps_marks_) continue;
    for_each_word(piece.offset(lane), piece.size,
                  [&](std::uint64_t word) { grown_at(marks_, word) = value.marks[lane]; });
  }
}

void BufferShadow::copy(std::uint64_t offset, const BufferShadow& from, std::uint64_t from_offset,
                        std::uint64_t size) {
  if (!watched_ || from.written_.complete()) {
    write(offset, size);
    return;
  }
  touched_ = touched_ || from.touched_;
  const std::uint64_t limit = from_offset + size;
  for (std::uint64_t start = from_offset; start < limit;) {
    const std::uint64_t end = from.written_.end_of_run(start, limit);
    written_.set(offset + (start - from_offset), end - start, from.written_.count(start, 1) != 0);
    start = end;
  }
}

void StackShadow::open_frame(LaneMask lanes, std::uint32_t offset, std::uint32_t size) {
  if (size == 0) return;
  grown_at(unwritten_, offset + size - 1);
  for (std::uint32_t byte = offset; byte < offset + size; ++byte) unwritten_[byte] |= lanes;
  for_each_word(offset, size, [&](std::uint64_t word) {
    if (word < marks_.size()) marks_[word].lanes &= ~lanes;
  });
}

LaneMask StackShadow::unwritten(std::uint64_t offset, std::uint32_t size) const {
  if (offset + size > unwritten_.size()) return 0;
  LaneMask lanes = kAllLanes;
  for (std::uint32_t byte = 0; byte < size && lanes != 0; ++byte)
    lanes &= unwritten_[offset + byte];
  return lanes;
}

bool StackShadow::is_written(const MemoryAccess& access) const {
  return access.data.size() == 1 &&
         (unwritten(access.offsets[first_lane(access.lanes)], access.size) & access.lanes) == 0 &&
         access.uniform;
}

Marked StackShadow::load(const Piece& piece) const {
  Marked value;
  for (const unsigned lane : EachLane{piece.access.lanes}) {
    if ((unwritten(piece.offset(lane), piece.size) & lane_bit(lane)) == 0) continue;
    const std::uint64_t word = piece.offset(lane) / kWordBytes;
    const bool carried = word < marks_.size() && (marks_[word].lanes & lane_bit(lane)) != 0;
    value.set(lane, carried ? marks_[word].marks[lane] : Mark{});
  }
  return value;
}

void StackShadow::write(LaneMask lanes, std::uint64_t offset, std::uint32_t size) {
  const std::uint64_t end = std::min<std::uint64_t>(offset + size, unwritten_.size());
  for (std::uint64_t byte = offset; byte < end; ++byte) unwritten_[byte] &= ~lanes;
}

void StackShadow::write(const MemoryAccess& access) {
  if (access.uniform) {
    write(access.lanes, access.offsets[first_lane(access.lanes)], access.size);
    return;
  }
  for (const unsigned lane : EachLane{access.lanes}) {
    write(lane_bit(lane), access.offsets[lane], access.size);
  }
}

void StackShadow::spoil(const Piece& piece, const Marked& value) {
  for (const unsigned lane : EachLane{value.lanes}) {
    const std::uint64_t offset = piece.offset(lane);
    grown_at(unwritten_, offset + piece.size - 1);
    for (std::uint32_t byte = 0; byte < piece.size; ++byte) {
      unwritten_[offset + byte] |= lane_bit(lane);
    }
    for_each_word(offset, piece.size,
                  [&](std::uint64_t word) { grown_at(marks_, word).set(lane, value.marks[lane]); });
  }
}

}  // namespace warpbook::sim
