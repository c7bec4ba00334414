// cp.async: copies from global to shared memory that go on in the background.
#include <algorithm>
#include <cstring>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"
#include "machine/instructions/memory/copy_operands.hpp"
#include "machine/instructions/synchronisation/memory_barrier.hpp"

namespace warpbook::sim {
namespace {

using ptx::StateSpace;
using ptx::Type;

void perform_copy(Execution& execution, const Instruction& instruction,
                  const PendingCopies::Copy& copy, LaneMask lanes) {
  Warp& warp = execution.warp;
  const std::span<const Operand> carriers = instruction.results().first(copy.size / 4);
  warp.announce_step(warp.frame(), instruction, lanes, Step::Kind::compute, {}, carriers);
  std::byte values[kWarpSize * kLargestCopy] = {};
  const auto read = [&](LaneMask readers, std::uint32_t offset, std::uint32_t size) {
    PerLane<std::uint64_t> addresses = copy.from;
    for (std::uint64_t& address : addresses) address += offset;
    const Places places = reach(warp, {{.space = StateSpace::global, .size = size},
                                       *copy.site,
                                       readers,
                                       addresses,
                                       {},
                                       carriers.subspan(offset / 4, std::max(1U, size / 4))});
    for_each_lane(readers, [&](unsigned lane) {
      std::memcpy(&values[lane * copy.size + offset], places[lane], size);
    });
  };
  const auto reading = [&](std::uint32_t bytes) {
    return lanes & lanes_where([&](unsigned lane) { return copy.source_bytes[lane] >= bytes; });
  };
  const LaneMask whole = reading(copy.size);
  read(whole, 0, copy.size);
  for (std::uint32_t offset = 0; whole != lanes && offset < copy.size; ++offset) {
    read(reading(offset + 1) & ~whole, offset, 1);
  }
  const AccessForm form{
      .kind = AccessKind::store, .space = StateSpace::shared, .size = copy.size, .lands = true};
  const Places places = reach(warp, {form, *copy.site, lanes, copy.to, {}, carriers, values});
  for_each_lane(lanes, [&](unsigned lane) {
    std::memcpy(places[lane], &values[lane * copy.size], copy.size);
  });
}

// Leaves the open group pending, and the `spared` - 1 before it.
void complete_copies(Execution& execution, const Instruction& instruction, std::uint64_t spared) {
  PendingCopies& pending = execution.warp.pending_copies;
  for (PendingCopies::Copy& copy : pending.copies) {
    const LaneMask due = copy.lanes & execution.lanes & lanes_where([&](unsigned lane) {
                           return pending.open_group[lane] - copy.group[lane] >= spared;
                         });
    if (due != 0) perform_copy(execution, instruction, copy, due);
    copy.lanes &= ~due;
  }
  std::erase_if(pending.copies, [](const PendingCopies::Copy& copy) { return copy.lanes == 0; });
}

// A GPU may copy at once. So the bounds count from now, and what was there is gone.
void claim_target(Warp& warp, const PendingCopies::Copy& copy) {
  const LaneMask whole =
      copy.lanes & lanes_where([&](unsigned lane) { return copy.source_bytes[lane] >= copy.size; });
  reach(warp, {.form = {.space = StateSpace::global, .size = copy.size},
               .site = *copy.site,
               .lanes = whole,
               .addresses = copy.from,
               .observed = false});
  const AccessForm form{.kind = AccessKind::store,
                        .space = StateSpace::shared,
                        .size = copy.size,
                        .agent = Agent::copy};
  const Places places = reach(warp, {.form = form,
                                     .site = *copy.site,
                                     .lanes = copy.lanes,
                                     .addresses = copy.to,
                                     .observed = false});
  if (places.memory != 0) {
    warp.launch.announce(&Observer::on_copy_start, MemoryAccess{.warp = warp,
                                                                .site = *copy.site,
                                                                .lanes = copy.lanes,
                                                                .kind = form.kind,
                                                                .space = Space::shared,
                                                                .ordering = form.ordering,
                                                                .scope = form.scope,
                                                                .is_volatile = false,
                                                                .operation = form.operation,
                                                                .size = form.size,
                                                                .allocation = nullptr,
                                                                .offsets = places.offsets.data(),
                                                                .memory = nullptr,
                                                                .values = nullptr,
                                                                .data = {},
                                                                .address = kNoRegister,
                                                                .agent = form.agent});
  }
  for_each_lane(copy.lanes,
                [&](unsigned lane) { std::memset(places[lane], kGarbageByte, copy.size); });
}

struct CopyForm {
  Location to, from;
  std::uint32_t size;
};

// The last operand is the number of bytes to read, or a predicate that says to read none.
void start_copy(Execution& execution, const Instruction& instruction) {
  const auto& form = instruction.details_as<CopyForm>();
  PendingCopies& pending = execution.warp.pending_copies;
  const Operand& limit = instruction.operands.back();
  PerLane<std::uint32_t> source_bytes{};
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const auto value = static_cast<std::uint32_t>(execution.get(limit, lane));
    source_bytes[lane] = limit.width == Width::predicate ? (1 - value) * form.size : value;
  });
  pending.copies.push_back(
      {&execution.warp.user_site(*instruction.site, first_lane(execution.lanes)), execution.lanes,
       form.size, form.to.addresses(execution), form.from.addresses(execution), source_bytes,
       pending.open_group});
  claim_target(execution.warp, pending.copies.back());
}

Handler decode_copy(Decoder& decoder) {
  if (decoder.take_space() != StateSpace::shared) return nullptr;
  const bool hinted = decoder.statement.opcode.find("cache_hint") != std::string_view::npos;
  if (take_access_form(decoder, AccessKind::load).space != StateSpace::global) return nullptr;
  const std::uint64_t size = decoder.operand(2).value;
  if (size != 4 && size != 8 && size != kLargestCopy) return nullptr;
  decoder.set_details(CopyForm{{decoder, decoder.operand(0), StateSpace::shared},
                               {decoder, decoder.operand(1), StateSpace::global},
                               static_cast<std::uint32_t>(size)});
  const ptx::Operand& limit = decoder.operand(decoder.operand_count() > (hinted ? 4 : 3) ? 3 : 2);
  const bool is_predicate =
      !limit.is_literal() && decoder.binding(limit.name).operand.width == Width::predicate;
  decoder.add_source(limit, is_predicate ? Type::pred : Type::u32);
  decoder.instruction.flow = Flow::control;
  return start_copy;
}

// Without .noinc the arrival is one that it announces itself, so the count is unchanged.
Handler decode_copy_arrival(Decoder& decoder) {
  const StateSpace space = decoder.take_space();
  if (!decoder.take("arrive") || !decoder.take("b64")) return nullptr;
  add_carriers(decoder);
  decoder.add_constant(decoder.take("noinc") ? 1 : 0, Type::u32);
  decoder.add_address(decoder.operand(0), space);
  decoder.set_details(space);
  return [](Execution& execution, const Instruction& instruction) {
    complete_copies(execution, instruction, 0);
    update_barrier(execution, instruction, {.arrivals_per_count = 1},
                   instruction.details_as<StateSpace>());
  };
}

Handler decode_cp(Decoder& decoder) {
  if (!decoder.take("async") || decoder.take("bulk") || decoder.take("reduce")) return nullptr;
  if (decoder.take("mbarrier")) return decode_copy_arrival(decoder);
  if (decoder.take("commit_group")) {
    return [](Execution& execution, const Instruction&) {
      for_each_lane(execution.lanes,
                    [&](unsigned lane) { ++execution.warp.pending_copies.open_group[lane]; });
    };
  }
  const auto wait = decoder.take_one_of({"wait_all", "wait_group"});
  if (!wait) return decode_copy(decoder);
  add_carriers(decoder);
  decoder.instruction.immediate = *wait == 0 ? 0 : decoder.operand(0).value + 1;
  return [](Execution& execution, const Instruction& instruction) {
    complete_copies(execution, instruction, instruction.immediate);
  };
}

}  // namespace

void add_async_copies(InstructionSet& set) { set.add("cp", decode_cp); }

}  // namespace warpbook::sim
