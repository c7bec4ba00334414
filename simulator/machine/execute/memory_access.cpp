#include "machine/execute/memory_access.hpp"

#include "machine/execute/cluster.hpp"
#include "machine/execute/hash.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/region.hpp"
#include "machine/program.hpp"
#include "machine/speculation/block_footprint.hpp"

namespace warpbook::sim {
namespace {

constexpr unsigned kRegularEffort = 16, kScatteredEffort = 96;

bool is_signal(const AccessForm& form) {
  return form.kind == AccessKind::atomic ||
         (form.kind == AccessKind::store && form.ordering != Ordering::weak);
}

using ptx::StateSpace;

[[gnu::always_inline]] inline Region shared_region(Warp& warp, std::uint64_t address,
                                                   std::uint64_t base) {
  const SharedAddress parts = SharedAddress::of(address - base);
  const SharedVariable* variable = warp.launch.shared_variable(parts.slot);
  Block* owner =
      parts.block == 0 ? &warp.parent_block : warp.parent_block.cluster.find(parts.block - 1);
  if (!variable || !owner) return {.window = Window::shared, .variable = variable};
  return {.exists = true,
          .usable = true,
          .window = Window::shared,
          .address = base + moved_to_block(variable->address, parts.block),
          .size = variable->size,
          .offset = variable->offset,
          .memory = owner->shared.data(),
          .variable = variable,
          .neighbour = static_cast<int>(owner->slot - warp.slot)};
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
          .size = warp.launch.loaded.parameter_bytes,
          .memory = warp.launch.parameters.data()};
}

[[gnu::always_inline]] inline Region global_region(Warp& warp, std::uint64_t address, bool reads) {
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
  if (form.may_be_local()) {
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
                           .quarters = places.quarters,
                           .read_only = read_only,
                           .neighbour = region.neighbour,
                           .agent = form.agent,
                           .lands = form.lands};
  for (Observer* observer : warp.launch.access_observers) observer->on_access(event);
}

// Idle lanes get the offset of the first that is not.
void locate_some(const Access& access, LaneMask lanes, std::uint64_t shift, Places& places) {
  const unsigned first = first_lane(lanes);
  const std::uint64_t* addresses = access.addresses.data();
  const std::uint64_t size = access.form.size, address = addresses[first];
  std::uint64_t spread = 0, irregular = 0, regular = -(first * size);
#pragma GCC ivdep
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane, regular += size) {
    const auto active = all_or_none<std::uint64_t>(lanes, lane);
    const std::uint64_t distance = (addresses[lane] - address) & active;
    places.offsets[lane] = address + shift + distance;
    spread |= distance;
    irregular |= distance ^ (regular & active);
  }
  const LaneMask run = lanes >> first;
  places.uniform = spread == 0;
  places.contiguous = irregular == 0 && (run & (run + 1)) == 0;
  places.quarters = Quarters::irregular;
}

[[gnu::always_inline]] inline void locate_all(const Access& access, std::uint64_t shift,
                                              Places& places) {
  const std::uint64_t* addresses = access.addresses.data();
  const std::uint64_t size = access.form.size;
  const FourLanes::Vector low_steps{0, size, 2 * size, 3 * size}, high_steps = low_steps + 4 * size;
  FourLanes::Vector spread{}, irregular{};
  std::uint64_t heads_spread = 0, heads_irregular = 0;
  for (unsigned head = 0; head < kWarpSize; head += kQuarterWarp) {
    const std::uint64_t address = addresses[head];
    const auto* in = reinterpret_cast<const FourLanes*>(addresses + head);
    const FourLanes::Vector low = in[0].value - address, high = in[1].value - address;
    auto* out = reinterpret_cast<FourLanes*>(&places.offsets[head]);
    out[0].value = in[0].value + shift;
    out[1].value = in[1].value + shift;
    spread |= low | high;
    irregular |= (low ^ low_steps) | (high ^ high_steps);
    heads_spread |= address - addresses[0];
    heads_irregular |= address - addresses[0] - head * size;
  }
  places.quarters = is_zero(irregular) ? Quarters::contiguous
                    : is_zero(spread)  ? Quarters::uniform
                                       : Quarters::irregular;
  places.uniform = places.quarters == Quarters::uniform && heads_spread == 0;
  places.contiguous = places.quarters == Quarters::contiguous && heads_irregular == 0;
}

[[gnu::always_inline]] inline void locate(Warp& warp, const Region& region, const Access& access,
                                          LaneMask lanes, Places& places) {
  const std::uint64_t shift = access.displacement - region.address + region.offset;
  lanes == kAllLanes ? locate_all(access, shift, places)
                     : locate_some(access, lanes, shift, places);
  places.memory = reinterpret_cast<std::uintptr_t>(region.memory);
  places.stacks = reinterpret_cast<std::byte*>(warp.stacks.data());
  places.on_stack = region.window == Window::local ? kAllLanes : 0;
}

// The top bit is set if the bytes are before the region's start, after its end or misaligned.
// Several elements in a row may be asked about at once, as `span` bytes.
std::uint64_t trouble(const Region& region, std::uint64_t size, std::uint64_t offset,
                      std::uint64_t span) {
  const std::uint64_t inside = offset - region.offset;
  return inside | (region.size - span - inside) | -((region.address + inside) & (size - 1));
}

[[gnu::always_inline]] inline bool fits(const Region& region, std::uint64_t size, LaneMask lanes,
                                        const Places& places) {
  const PerLane<std::uint64_t>& offsets = places.offsets;
  std::uint64_t any = 0;
  if (places.uniform || places.contiguous) {
    const std::uint64_t span = places.uniform ? size : size * std::popcount(lanes);
    any = trouble(region, size, offsets[first_lane(lanes)], span);
  } else if (places.quarters != Quarters::irregular) {
    const std::uint64_t span = places.quarters == Quarters::uniform ? size : size * kQuarterWarp;
    any = trouble(region, size, offsets[0], span) | trouble(region, size, offsets[8], span) |
          trouble(region, size, offsets[16], span) | trouble(region, size, offsets[24], span);
  } else {
#pragma GCC unroll 1
    for (const std::uint64_t offset : offsets) any |= trouble(region, size, offset, size);
  }
  return region.usable && any >> 63 == 0;
}

// For lanes that are all inside the region.
[[gnu::always_inline]] inline void take_note(Warp& warp, const Access& access, const Region& region,
                                             LaneMask lanes, const Places& places) {
  Launch& launch = warp.launch;
  const AccessForm& form = access.form;
  launch.effort += places.uniform || places.contiguous || places.quarters != Quarters::irregular
                       ? kRegularEffort
                       : kScatteredEffort;
  bool read_only = false;
  if (region.allocation && launch.footprint) {
    if (form.kind == AccessKind::atomic && !access.is_deferred) launch.require(Schedule::in_order);
    BufferFootprint*& buffer = *region.footprint;
    if (!buffer) buffer = &launch.footprint->of(*region.allocation, form.kind);
    read_only = form.kind == AccessKind::load && !buffer->claims.is_written;
    if (!read_only) launch.footprint->add(*buffer, form, lanes, places);
  }
  if (access.observed) announce(warp, access, region, lanes, places, read_only);
  if (form.kind == AccessKind::store && region.window != Window::local) ++launch.progress;
  if (form.ordering == Ordering::weak || region.window == Window::local) return;
  warp.parent_block.offer_switch(warp, access.site, first_lane(lanes));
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
    locate(warp, region, access, left, places);
    const LaneMask inside = left & lanes_where([&](unsigned lane) {
                              return trouble(region, size, places.offsets[lane], size) >> 63 == 0;
                            });
    if (!region.usable || !(inside & lane_bit(first))) {
      report_fault(warp, access, first, region);
    }
    locate(warp, region, access, inside, places);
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
  locate(warp, region, access, lanes, places);
  if (fits(region, access.form.size, lanes, places)) {
    take_note(warp, access, region, lanes, places);
  } else {
    reach_piecemeal(warp, access, places);
  }
  return places;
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
