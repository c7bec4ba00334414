#include "machine/execute/memory_access.hpp"

#include "machine/execute/block.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/region.hpp"
#include "machine/speculation/block_footprint.hpp"

namespace warpbook::sim {
namespace {

constexpr unsigned kStackEffort = 4, kRegularEffort = 16, kScatteredEffort = 96;

bool is_signal(const AccessForm& form) {
  return form.kind == AccessKind::atomic ||
         (form.kind == AccessKind::store && form.ordering != Ordering::weak);
}

using ptx::StateSpace;

bool may_be_local(const AccessForm& form) {
  return form.space != StateSpace::global && form.space != StateSpace::constant &&
         form.space != StateSpace::shared;
}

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
  return {
      .exists = true,
      .usable = object.offset + object.size <= warp.frame().stack_end,
      .window = Window::local,
      .address = object.address(),
      .size = object.size,
      .offset = object.offset,
  };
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
  auto& [buffer, footprint] = warp.launch.buffer_at(address);
  if (!buffer) return {};
  return {.exists = true,
          .usable = !buffer->freed && (reads || buffer->kind != MemoryKind::constant),
          .address = buffer->address + buffer->lead,
          .size = buffer->size - buffer->lead,
          .offset = buffer->lead,
          .memory = buffer->data,
          .allocation = buffer,
          .footprint = &footprint};
}

[[gnu::always_inline]] inline Region region_at(Warp& warp, const AccessForm& form,
                                               std::uint64_t address) {
  if (form.space == StateSpace::shared) return shared_region(warp, address, 0);
  const bool reads = form.kind == AccessKind::load;
  if (may_be_local(form)) {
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

[[gnu::always_inline]] inline void announce(Warp& warp, const Access& access, const Region& region,
                                            LaneMask lanes, const Places& places, bool read_only) {
  const Frame& frame = warp.frame();
  std::array<RegisterId, Access::kMaxElements> data_ids, operand_ids;
  const auto number = [&frame](std::span<const Operand> operands, auto& ids) {
    for (std::size_t i = 0; i < operands.size(); ++i) ids[i] = frame.id_of(operands[i]);
    return std::span<const RegisterId>(ids).first(operands.size());
  };
  const std::span<const RegisterId> data = number(access.data, data_ids);
  if (region.window == Window::parameter) {  // To the observers, parameters are constants.
    if (!warp.traced) return;
    return warp.launch.announce(&Observer::on_step,
                                Step{warp, access.site, lanes, Step::Kind::compute, {}, data});
  }
  const AccessForm& form = access.form;
  const MemoryAccess event{.warp = warp,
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
                           .offsets = places.offsets.data(),
                           .memory = region.memory,
                           .values = static_cast<const std::byte*>(access.values),
                           .data = data,
                           .address = frame.id_of(access.address),
                           .operands = number(access.operands, operand_ids),
                           .names_ordering = form.names_ordering,
                           .uniform = places.uniform,
                           .contiguous = places.contiguous,
                           .read_only = read_only};
  for (Observer* observer : warp.launch.access_observers) observer->on_access(event);
}

// Idle lanes get the offset of the first that is not.
template <bool kFullWarp>
[[gnu::always_inline]] inline void locate(Warp& warp, const Region& region, const Access& access,
                                          LaneMask lanes, Places& places) {
  const unsigned first = kFullWarp ? 0 : first_lane(lanes);
  const std::uint64_t* addresses = access.addresses.data();
  const std::uint64_t size = access.form.size, address = addresses[first];
  const std::uint64_t offset = address + access.displacement - region.address + region.offset;
  std::uint64_t spread = 0, irregular = 0, regular = -(first * size);
#pragma GCC ivdep
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane, regular += size) {
    const auto active = kFullWarp ? ~std::uint64_t{0} : all_or_none<std::uint64_t>(lanes, lane);
    const std::uint64_t distance = (addresses[lane] - address) & active;
    places.offsets[lane] = offset + distance;
    spread |= distance;
    irregular |= distance ^ (regular & active);
  }
  const LaneMask run = lanes >> first;
  places.memory = reinterpret_cast<std::uintptr_t>(region.memory);
  places.stacks = reinterpret_cast<std::byte*>(warp.stacks.data());
  places.on_stack = region.window == Window::local ? kAllLanes : 0;
  places.uniform = spread == 0;
  places.contiguous = irregular == 0 && (run & (run + 1)) == 0;
}

// The top bit is set if the bytes are before the region's start, after its end or misaligned.
std::uint64_t trouble(const Region& region, std::uint64_t size, std::uint64_t offset) {
  const std::uint64_t inside = offset - region.offset;
  return inside | (region.size - size - inside) | -((region.address + inside) & (size - 1));
}

[[gnu::always_inline]] inline bool fits(const Region& region, std::uint64_t size, LaneMask lanes,
                                        const Places& places) {
  std::uint64_t any = 0;
  if (places.uniform || places.contiguous) {
    any = trouble(region, size, places.offsets[first_lane(lanes)]) |
          trouble(region, size, places.offsets[last_lane(lanes)]);
  } else {
#pragma GCC unroll 1
    for (const std::uint64_t offset : places.offsets) any |= trouble(region, size, offset);
  }
  return region.usable && region.size >= size && any >> 63 == 0;
}

// For lanes that are all inside the region.
[[gnu::always_inline]] inline void take_note(Warp& warp, const Access& access, const Region& region,
                                             LaneMask lanes, const Places& places) {
  Launch& launch = warp.launch;
  const AccessForm& form = access.form;
  launch.effort += places.uniform || places.contiguous ? kRegularEffort : kScatteredEffort;
  bool read_only = false;
  if (region.allocation && launch.footprint) {
    if (form.kind == AccessKind::atomic) launch.require(Schedule::in_order);
    BufferFootprint*& buffer = *region.footprint;
    if (!buffer) buffer = &launch.footprint->of(*region.allocation, form.kind);
    read_only = form.kind == AccessKind::load && !buffer->claims.is_written;
    if (!read_only) launch.footprint->add(*buffer, form, lanes, places);
  }
  if (access.observed) announce(warp, access, region, lanes, places, read_only);
  if (form.kind == AccessKind::store && region.window != Window::local) ++launch.progress;
  if (is_signal(form) && region.window == Window::global) warp.parent_block.note_signal(warp);
}

// For lanes that reach several regions, or of which one faults.
[[gnu::noinline]] void reach_piecemeal(Warp& warp, const Access& access, Places& all) {
  const std::uint64_t size = access.form.size;
  all = {};
  for (LaneMask left = access.lanes; left != 0;) {
    const unsigned first = first_lane(left);
    const Region region =
        region_at(warp, access.form, access.addresses[first] + access.displacement);
    Places places;
    locate<false>(warp, region, access, left, places);
    const LaneMask inside = left & lanes_where([&](unsigned lane) {
                              return trouble(region, size, places.offsets[lane]) >> 63 == 0;
                            });
    if (!region.usable || region.size < size || !(inside & lane_bit(first))) {
      report_fault(warp, access, first, region);
    }
    locate<false>(warp, region, access, inside, places);
    take_note(warp, access, region, inside, places);
    for_each_lane(left == access.lanes ? kAllLanes : inside, [&](unsigned lane) {
      all.offsets[lane] = places.memory + places.offsets[lane];
      all.on_stack = (all.on_stack & ~lane_bit(lane)) | (places.on_stack & lane_bit(lane));
    });
    all.stacks = places.stacks;
    left &= ~inside;
  }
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

Places reach(Warp& warp, const Access& access) {
  Places places;
  const LaneMask lanes = access.lanes;
  if (lanes == 0) return places = {};
  const Region region =
      region_at(warp, access.form, access.addresses[first_lane(lanes)] + access.displacement);
  lanes == kAllLanes ? locate<true>(warp, region, access, lanes, places)
                     : locate<false>(warp, region, access, lanes, places);
  if (fits(region, access.form.size, lanes, places)) {
    take_note(warp, access, region, lanes, places);
  } else {
    reach_piecemeal(warp, access, places);
  }
  return places;
}

std::optional<std::uint32_t> reach_stack_variable(Warp& warp, const AccessForm& form,
                                                  LaneMask lanes, const std::uint64_t* addresses,
                                                  std::uint64_t displacement) {
  const std::uint64_t base = addresses[first_lane(lanes)], address = base + displacement;
  if (window_of(address) != Window::local || warp.traced || !may_be_local(form))
    return std::nullopt;
  std::uint64_t spread = 0;
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    spread |= (addresses[lane] ^ base) & all_or_none<std::uint64_t>(lanes, lane);
  const Region region = stack_region(warp, address);
  const std::uint64_t offset = address - region.address + region.offset;
  if (spread != 0 || !region.usable || trouble(region, form.size, offset) >> 63 != 0)
    return std::nullopt;
  for (Observer* observer : warp.launch.stack_observers) {
    if (!observer->on_stack_variable(warp, lanes, form.kind, offset, form.size))
      return std::nullopt;
  }
  warp.launch.effort += kStackEffort;
  return offset;
}

void note_poll(Execution& execution, const Instruction& instruction, const Places& places) {
  const unsigned first = first_lane(execution.lanes);
  if ((places.on_stack & lane_bit(first)) != 0) return;
  const auto address = reinterpret_cast<std::uintptr_t>(places[first]);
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
