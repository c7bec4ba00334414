#include "machine/execution.hpp"

namespace warpbook::sim {
namespace {

template <class T>
void blend_row(T* out, const void* values, LaneMask lanes) {
  if (lanes == kAllLanes) {
    for (std::size_t i = 0; i < sizeof(PerLane<T>) / sizeof(FourLanes); ++i) {
      reinterpret_cast<FourLanes*>(out)[i].value = static_cast<const FourLanes*>(values)[i].value;
    }
    return;
  }
#pragma GCC ivdep
  for (unsigned lane = 0; lane < kWarpSize; ++lane) {
    const T taken = all_or_none<T>(lanes, lane);
    out[lane] = (static_cast<const T*>(values)[lane] & taken) | (out[lane] & ~taken);
  }
}

template <class T>
void copy_row(Execution& execution, const Instruction& instruction) {
  T* out = execution.row<T>(instruction.operands[0]);
  const T* in = execution.row<T>(instruction.operands[1]);
  blend_row(out, in, execution.whole ? kAllLanes : execution.lanes);
}

void copy_predicate(Execution& execution, const Instruction& instruction) {
  execution.assign_predicate(instruction.operands[0], execution.predicate(instruction.operands[1]));
}

}  // namespace

[[gnu::noinline]] void Registers::blend(const Operand& operand, const void* values,
                                        LaneMask lanes) const {
  if (operand.width == Width::word) {
    blend_row(row<std::uint32_t>(operand), values, lanes);
  } else if (operand.width == Width::doubleword) {
    blend_row(row<std::uint64_t>(operand), values, lanes);
  } else {
    LaneMask& bits = predicate(operand);
    bits = (bits & ~lanes) | (*static_cast<const LaneMask*>(values) & lanes);
  }
}

void Execution::broadcast(const Operand& result, std::uint64_t value) {
  if (result.width == Width::word) {
    assign<std::uint32_t>(result, [value](unsigned) { return static_cast<std::uint32_t>(value); });
  } else if (result.width == Width::doubleword) {
    assign<std::uint64_t>(result, [value](unsigned) { return value; });
  } else {
    assign_predicate(result, value != 0 ? kAllLanes : 0);
  }
}

Handler copy_handler(Width width) {
  if (width == Width::predicate) return copy_predicate;
  return width == Width::word ? copy_row<std::uint32_t> : copy_row<std::uint64_t>;
}

}  // namespace warpbook::sim
