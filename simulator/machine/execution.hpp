#pragma once

#include <cstddef>
#include <cstdint>

#include "core/geometry.hpp"
#include "machine/instruction.hpp"

namespace warpbook::sim {

template <class Visit>
void for_each_lane(LaneMask lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(first_lane(lanes));
}

// The same, with a second copy of `visit` for a full warp. For the hottest loops only.
template <class Visit>
void for_each_lane_quickly(LaneMask lanes, Visit visit) {
  if (lanes != kAllLanes) return for_each_lane(lanes, visit);
#pragma GCC unroll 4
  for (unsigned lane = 0; lane < kWarpSize; ++lane) visit(lane);
}

// The registers of one call of a function.
class Registers {
 public:
  explicit Registers(std::byte* bytes = nullptr) : bytes_(bytes) {}

  // T has the operand's width: 4 or 8 bytes.
  template <class T>
  [[nodiscard]] T* row(const Operand& operand) const {
    return reinterpret_cast<T*>(bytes_ + operand.offset);
  }
  [[nodiscard]] LaneMask& predicate(const Operand& operand) const {
    return *row<LaneMask>(operand);
  }

  // One lane of any width; a predicate is 0 or 1.
  [[nodiscard]] std::uint64_t get(const Operand& operand, unsigned lane) const {
    if (operand.width == Width::word) return row<std::uint32_t>(operand)[lane];
    if (operand.width == Width::doubleword) return row<std::uint64_t>(operand)[lane];
    return predicate(operand) >> lane & 1;
  }
  void set(const Operand& operand, unsigned lane, std::uint64_t value) const {
    if (operand.width == Width::word) {
      row<std::uint32_t>(operand)[lane] = static_cast<std::uint32_t>(value);
    } else if (operand.width == Width::doubleword) {
      row<std::uint64_t>(operand)[lane] = value;
    } else {
      predicate(operand) = (predicate(operand) & ~lane_bit(lane)) | LaneMask{value != 0} << lane;
    }
  }

  // Takes `lanes` from `values`, which is laid out like the operand.
  void blend(const Operand& operand, const void* values, LaneMask lanes) const;

 private:
  std::byte* bytes_;
};

class Warp;

// What a handler works on: the running lanes of a warp, and their registers.
class Execution : public Registers {
 public:
  explicit Execution(Warp& owner) : warp(owner) {}

  // Sets the running lanes of `result` to value(lane). It may ask for the other lanes' values too.
  template <class T, class Value>
  void assign(const Operand& result, Value value) {
    T* out = whole ? row<T>(result) : reinterpret_cast<T*>(scratch_.data());
#pragma GCC ivdep
#pragma GCC unroll 1
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): an s8 value is meant to be sign-extended.
    for (unsigned lane = 0; lane < kWarpSize; ++lane) out[lane] = value(lane);
    if (!whole) blend(result, scratch_.data(), lanes);
  }

  void assign_predicate(const Operand& result, LaneMask values) const {
    predicate(result) = (predicate(result) & ~lanes) | (values & lanes);
  }

  // The same value in every running lane, for a result of any width.
  void broadcast(const Operand& result, std::uint64_t value);

  Warp& warp;
  LaneMask lanes = 0;
  bool whole = false;  // No other lane will read these registers, so results need no masking.

 private:
  alignas(64) PerLane<std::uint64_t> scratch_{};
};

// The handler that copies a register of this width.
Handler copy_handler(Width width);

}  // namespace warpbook::sim
