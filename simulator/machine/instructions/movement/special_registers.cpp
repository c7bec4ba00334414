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
      execution.set(instruction.operands[0], lane,
                    Value{}(execution.warp.launch.packed ? 0 : lane));
    });
  };
}

template <unsigned kAxis>
void thread_id(Execution& execution, const Instruction& instruction) {
  const PerLane<std::uint32_t>& ids = execution.warp.thread_ids[kAxis];
  const Operand& result = instruction.operands[0];
  if (result.width == Width::word) {
    return execution.assign<std::uint32_t>(result, [&ids](unsigned lane) { return ids[lane]; });
  }
  for_each_lane(execution.lanes, [&](unsigned lane) { execution.set(result, lane, ids[lane]); });
}

// A value of the block's index, which differs by lane if blocks are packed.
template <class Value>
constexpr Handler per_block(Value) {
  return [](Execution& execution, const Instruction& instruction) {
    const Warp& warp = execution.warp;
    const Operand& result = instruction.operands[0];
    if (!warp.launch.packed) {
      return execution.broadcast(result, Value{}(warp.block, warp.parent_block.coordinates));
    }
    for_each_lane(execution.lanes, [&](unsigned lane) {
      const std::uint64_t block = warp.block + lane;
      execution.set(result, lane, Value{}(block, warp.launch.grid.coordinates(block)));
    });
  };
}

std::uint64_t read_clock(Warp& warp) {
  warp.launch.require(Schedule::in_order);
  return warp.launch.machine.clock + (warp.launch.cycles += kClockReadCycles);
}

std::uint64_t grid_workspace(const Warp& warp) {
  return warp.launch.grid_workspace ? warp.launch.grid_workspace->address : 0;
}

template <std::uint32_t Dim3::*kAxis>
struct ClusterRegisters {
  static constexpr Handler kSize = per_warp([](Warp& warp) { return warp.launch.cluster.*kAxis; });
  static constexpr Handler kCount =
      per_warp([](Warp& warp) { return warp.launch.grid.*kAxis / warp.launch.cluster.*kAxis; });

  static void index(Execution& execution, const Instruction& instruction) {
    execution.broadcast(instruction.operands[0], block(execution) / size(execution));
  }
  static void place(Execution& execution, const Instruction& instruction) {
    execution.broadcast(instruction.operands[0], block(execution) % size(execution));
  }

 private:
  static std::uint32_t size(const Execution& execution) {
    return execution.warp.launch.cluster.*kAxis;
  }
  static std::uint32_t block(const Execution& execution) {
    execution.warp.launch.require(Schedule::parallel);
    return execution.warp.parent_block.coordinates.*kAxis;
  }
};
using AlongX = ClusterRegisters<&Dim3::x>;
using AlongY = ClusterRegisters<&Dim3::y>;
using AlongZ = ClusterRegisters<&Dim3::z>;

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
    {"%ctaid.x", per_block([](std::uint64_t, Dim3 block) { return block.x; })},
    {"%ctaid.y", per_block([](std::uint64_t, Dim3 block) { return block.y; })},
    {"%ctaid.z", per_block([](std::uint64_t, Dim3 block) { return block.z; })},
    {"%nctaid.x", per_warp([](Warp& warp) { return warp.launch.grid.x; })},
    {"%nctaid.y", per_warp([](Warp& warp) { return warp.launch.grid.y; })},
    {"%nctaid.z", per_warp([](Warp& warp) { return warp.launch.grid.z; })},
    {"%clusterid.x", AlongX::index},
    {"%clusterid.y", AlongY::index},
    {"%clusterid.z", AlongZ::index},
    {"%nclusterid.x", AlongX::kCount},
    {"%nclusterid.y", AlongY::kCount},
    {"%nclusterid.z", AlongZ::kCount},
    {"%cluster_ctaid.x", AlongX::place},
    {"%cluster_ctaid.y", AlongY::place},
    {"%cluster_ctaid.z", AlongZ::place},
    {"%cluster_nctaid.x", AlongX::kSize},
    {"%cluster_nctaid.y", AlongY::kSize},
    {"%cluster_nctaid.z", AlongZ::kSize},
    {"%cluster_ctarank", per_warp([](Warp& warp) { return warp.parent_block.rank; })},
    {"%cluster_nctarank", per_warp([](Warp& warp) { return warp.launch.cluster.volume(); })},
    {"%is_explicit_cluster",
     per_warp([](Warp& warp) { return warp.launch.config.has_explicit_cluster; })},
    {"%laneid", per_lane([](unsigned lane) { return lane; })},
    {"%lanemask_eq", per_lane([](unsigned lane) { return lane_bit(lane); })},
    {"%lanemask_lt", per_lane([](unsigned lane) { return ~(kAllLanes << lane); })},
    {"%lanemask_le", per_lane([](unsigned lane) { return ~(kAllLanes << lane << 1); })},
    {"%lanemask_gt", per_lane([](unsigned lane) { return kAllLanes << lane << 1; })},
    {"%lanemask_ge", per_lane([](unsigned lane) { return kAllLanes << lane; })},
    {"%warpid", per_warp([](Warp& warp) { return warp.index; })},
    {"%nwarpid", per_warp([](Warp&) { return kWarpsPerMultiprocessor; })},
    {"%smid", per_block([](std::uint64_t block, Dim3) { return block % kMultiprocessors; })},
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
