#include "machine/execute/memory_access.hpp"

#include "machine/execute/block.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/region.hpp"

namespace warpbook::sim {
namespace {

bool is_signal(const AccessForm& form) {
  return form.kind == AccessKind::atomic ||
         (form.kind == AccessKind::store && form.ordering != Ordering::weak);
}

using ptx::StateSpace;

Region shared_region(Warp& warp, std::uint64_t address, std::uint64_t base) {
  const std::uint64_t slot = (address - base) >> kSharedSlotBits;
  const SharedVariable* variable = warp.launch.shared_variable(slot);
  if (!variable) return {.window = Window::shared};
  return {.exists = true,
          .usable = true,
          .window = Window::shared,
          .address = base + shared_slot_address(slot),
          .size = variable->size,
          .offset = variable->offset,
          .memory = warp.parent_block.shared.data(),
          .variable = variable};
}

Region stack_region(Warp& warp, std::uint64_t address) {
  const StackObject object = StackObject::of(address);
  return {.exists = true,
          .usable = object.offset + object.size <= warp.frame().stack_end,
          .window = Window::local,
          .address = object.address(),
          .size = object.size,
          .offset = object.offset,
          .memory = warp.stacks.data(),
          .lane_stride = warp.stack_stride};
}

Region parameter_region(Warp& warp, bool reads) {
  return {.exists = true,
          .usable = reads,
          .window = Window::parameter,
          .address = kParameterBase,
          .size = warp.launch.parameters.size(),
          .memory = warp.launch.parameters.data()};
}

Region global_region(Warp& warp, std::uint64_t address, bool reads) {
  const Allocation* buffer = warp.launch.machine.memory.find(address);
  if (!buffer) return {};
  return {.exists = true,
          .usable = !buffer->freed && (reads || buffer->kind != MemoryKind::constant),
          .address = buffer->address + buffer->lead,
          .size = buffer->size - buffer->lead,
          .offset = buffer->lead,
          .memory = buffer->data,
          .allocation = buffer};
}

Region region_at(Warp& warp, const AccessForm& form, std::uint64_t address) {
  if (form.space == StateSpace::shared) return shared_region(warp, address, 0);
  const bool reads = form.kind == AccessKind::load;
  if (form.space != StateSpace::global && form.space != StateSpace::constant) {
    const Window window = window_of(address);
    if (window == Window::shared) return shared_region(warp, address, kSharedBase);
    if (window == Window::local) return stack_region(warp, address);
    if (window == Window::parameter) return parameter_region(warp, reads);
  }
  return global_region(warp, address, reads);
}

Space space_of(const Region& region) {
  if (region.window == Window::shared) return Space::shared;
  if (region.window == Window::local) return Space::local;
  return region.allocation->kind == MemoryKind::constant ? Space::constant : Space::global;
}

void announce(Warp& warp, const Access& access, const Region& region, LaneMask lanes,
              const PerLane<std::uint64_t>& offsets) {
  const Frame& frame = warp.frame();
  std::array<RegisterId, Access::kMaxElements> data_ids, operand_ids;
  const auto number = [&frame](std::span<const Operand> operands, auto& ids) {
    for (std::size_t i = 0; i < operands.size(); ++i) ids[i] = frame.id_of(operands[i]);
    return std::span<const RegisterId>(ids).first(operands.size());
  };
  const std::span<const RegisterId> data = number(access.data, data_ids);
  const Machine& machine = warp.launch.machine;
  if (region.window == Window::parameter) {  // To the observers, parameters are constants.
    if (!warp.traced) return;
    return machine.announce(&Observer::on_step,
                            Step{warp, access.site, lanes, Step::Kind::compute, {}, data});
  }
  const AccessForm& form = access.form;
  machine.announce(&Observer::on_access,
                   MemoryAccess{.warp = warp,
                                .site = access.site,
                                .lanes = lanes,
                                .kind = form.kind,
                                .space = space_of(region),
                                .ordering = form.ordering,
                                .scope = form.scope,
                                .is_volatile = form.is_volatile,
                                .operation = form.operation,
                                .size = form.size,
                                .allocation = region.allocation,
                                .offsets = offsets.data(),
                                .memory = region.window == Window::local ? nullptr : region.memory,
                                .values = static_cast<const std::byte*>(access.values),
                                .data = data,
                                .address = frame.id_of(access.address),
                                .operands = number(access.operands, operand_ids),
                                .names_ordering = form.names_ordering});
}

// Those of `lanes` whose bytes are aligned and inside the region.
LaneMask lanes_inside(const Region& region, const Access& access, LaneMask lanes) {
  const std::uint64_t size = access.form.size;
  if (!region.usable || region.size < size) return 0;
  const std::uint64_t first = region.address, last = region.size - size;
  // Its top bit is set if the lane is before the start, after the end or misaligned.
  const auto trouble = [&](unsigned lane) {
    const std::uint64_t address = access.addresses[lane];
    return (address - first) | (last - (address - first)) | -(address & (size - 1));
  };
  std::uint64_t any = 0;
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane) any |= trouble(lane);
  if (any >> 63 == 0) return lanes;
  return lanes & lanes_where([&](unsigned lane) { return trouble(lane) >> 63 == 0; });
}

}  // namespace

PerLane<std::uint64_t> addresses_of(const Execution& execution, const Operand& base,
                                    std::uint64_t offset) {
  PerLane<std::uint64_t> addresses;
  const auto displace = [&]<class T>(const T* bases) {
    const auto displacement = static_cast<T>(offset);
    for (unsigned lane = 0; lane < kWarpSize; ++lane) addresses[lane] = bases[lane] + displacement;
  };
  if (base.width == Width::word) {
    displace(execution.row<std::uint32_t>(base));
  } else {
    displace(execution.row<std::uint64_t>(base));
  }
  return addresses;
}

PerLane<std::byte*> reach(Warp& warp, const Access& access) {
  PerLane<std::byte*> places;
  // Nearly always, the first lane's region is that of all, and the loop runs once.
  for (LaneMask left = access.lanes; left != 0;) {
    const unsigned first = first_lane(left);
    const Region region = region_at(warp, access.form, access.addresses[first]);
    const LaneMask inside = lanes_inside(region, access, left);
    if (!(inside & lane_bit(first))) report_fault(warp, access, first, region);

    PerLane<std::uint64_t> offsets;
    for (unsigned lane = 0; lane < kWarpSize; ++lane) {
      offsets[lane] = access.addresses[lane] - region.address + region.offset;
    }
    const auto memory = reinterpret_cast<std::uintptr_t>(region.memory);
    const auto place = [&](unsigned lane) {
      places[lane] =
          reinterpret_cast<std::byte*>(memory + offsets[lane] + lane * region.lane_stride);
    };
    if (left == access.lanes) {
      for (unsigned lane = 0; lane < kWarpSize; ++lane) place(lane);
    } else {
      for_each_lane(inside, place);
    }
    if (access.observed) announce(warp, access, region, inside, offsets);
    if (access.form.kind == AccessKind::store && region.window != Window::local) {
      ++warp.launch.progress;
    }
    if (is_signal(access.form) && region.window == Window::global)
      warp.parent_block.note_signal(warp);
    left &= ~inside;
  }
  return places;
}

void note_poll(Execution& execution, const Instruction& instruction,
               const PerLane<std::uint64_t>& addresses) {
  const std::uint64_t address = addresses[first_lane(execution.lanes)];
  if (window_of(address) == Window::local) return;
  std::uint64_t values = 0;
  for (const Operand& result : instruction.results()) {
    for_each_lane(execution.lanes,
                  [&](unsigned lane) { values = values * 3 + execution.get(result, lane); });
  }
  execution.warp.note_poll(mix(mix(mix(values, instruction.site->id), execution.lanes), address));
}

StateSpace state_space_of(Warp& warp, std::uint64_t address) {
  const Region region = region_at(warp, {}, address);
  if (region.window == Window::shared) return StateSpace::shared;
  if (region.window == Window::local) return StateSpace::local;
  if (region.window == Window::parameter) return StateSpace::param;
  const bool constant = region.allocation && region.allocation->kind == MemoryKind::constant;
  return constant ? StateSpace::constant : StateSpace::global;
}

}  // namespace warpbook::sim
