#include "machine/instructions/movement/special_registers.hpp"

#include "machine/execute/block.hpp"
#include "machine/execute/launch.hpp"

namespace warpbook::sim {
namespace {

// Reading the clock takes this long, so that a loop that waits for it soon ends.
constexpr std::uint64_t kClockReadCycles = 256;

template <class Value>
constexpr Handler per_warp(Value) {
  return [](Execution& execution, const Instruction& instruction) {
    execution.broadcast(instruction.operands[0], Value{}(execution.warp));
  };
}

template <class Value>
constexpr Handler per_lane(Value) {
  return [](Execution& execution, const Instruction& instruction) {
    for_each_lane(execution.lanes, [&](unsigned lane) {
      execution.set(instruction.operands[0], lane, Value{}(lane));
    });
  };
}

template <unsigned kAxis>
void thread_id(Execution& execution, const Instruction& instruction) {
  const PerLane<std::uint32_t>& ids = execution.warp.thread_ids[kAxis];
  const Operand& result = instruction.operands[0];
  if (result.width == Width::word) return execution.blend(result, ids.data(), execution.lanes);
  for_each_lane(execution.lanes, [&](unsigned lane) { execution.set(result, lane, ids[lane]); });
}

std::uint64_t read_clock(Warp& warp) { return warp.launch.machine.clock += kClockReadCycles; }

std::uint64_t grid_workspace(const Warp& warp) {
  return warp.launch.grid_workspace ? warp.launch.grid_workspace->address : 0;
}

struct SpecialRegister {
  std::string_view name;
  Handler read;
};

constexpr SpecialRegister kSpecialRegisters[] = {
    {"%tid.x", thread_id<0>},
    {"%tid.y", thread_id<1>},
    {"%tid.z", thread_id<2>},
    {"%ntid.x", per_warp([](Warp& warp) { return warp.launch.block.x; })},
    {"%ntid.y", per_warp([](Warp& warp) { return warp.launch.block.y; })},
    {"%ntid.z", per_warp([](Warp& warp) { return warp.launch.block.z; })},
    {"%ctaid.x", per_warp([](Warp& warp) { return warp.parent_block.coordinates.x; })},
    {"%ctaid.y", per_warp([](Warp& warp) { return warp.parent_block.coordinates.y; })},
    {"%ctaid.z", per_warp([](Warp& warp) { return warp.parent_block.coordinates.z; })},
    {"%nctaid.x", per_warp([](Warp& warp) { return warp.launch.grid.x; })},
    {"%nctaid.y", per_warp([](Warp& warp) { return warp.launch.grid.y; })},
    {"%nctaid.z", per_warp([](Warp& warp) { return warp.launch.grid.z; })},
    {"%laneid", per_lane([](unsigned lane) { return lane; })},
    {"%lanemask_eq", per_lane([](unsigned lane) { return lane_bit(lane); })},
    {"%lanemask_lt", per_lane([](unsigned lane) { return ~(kAllLanes << lane); })},
    {"%lanemask_le", per_lane([](unsigned lane) { return ~(kAllLanes << lane << 1); })},
    {"%lanemask_gt", per_lane([](unsigned lane) { return kAllLanes << lane << 1; })},
    {"%lanemask_ge", per_lane([](unsigned lane) { return kAllLanes << lane; })},
    {"%warpid", per_warp([](Warp& warp) { return warp.index; })},
    {"%nwarpid", per_warp([](Warp&) { return kWarpsPerMultiprocessor; })},
    {"%smid", per_warp([](Warp& warp) { return warp.block % kMultiprocessors; })},
    {"%nsmid", per_warp([](Warp&) { return kMultiprocessors; })},
    {"%clock", per_warp([](Warp& warp) { return read_clock(warp); })},
    {"%clock64", per_warp([](Warp& warp) { return read_clock(warp); })},
    {"%clock_hi", per_warp([](Warp& warp) { return read_clock(warp) >> 32; })},
    {"%globaltimer", per_warp([](Warp& warp) { return read_clock(warp); })},
    {"%globaltimer_lo", per_warp([](Warp& warp) { return read_clock(warp); })},
    {"%globaltimer_hi", per_warp([](Warp& warp) { return read_clock(warp) >> 32; })},
    {"%total_smem_size", per_warp([](Warp& warp) { return warp.launch.shared_bytes; })},
    {"%dynamic_smem_size",
     per_warp([](Warp& warp) { return warp.launch.config.dynamic_shared_bytes; })},
    // Cooperative groups find the grid's barrier here.
    {"%envreg1", per_warp([](Warp& warp) { return grid_workspace(warp) >> 32; })},
    {"%envreg2", per_warp([](Warp& warp) {
       warp.launch.seeks_grid_workspace = true;
       return grid_workspace(warp) & kAllLanes;
     })},
};

}  // namespace

Handler special_register(std::string_view name) {
  for (const SpecialRegister& special : kSpecialRegisters) {
    if (special.name == name) return special.read;
  }
  return nullptr;
}

}  // namespace warpbook::sim
