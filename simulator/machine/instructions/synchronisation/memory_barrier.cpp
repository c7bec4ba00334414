// mbarrier: a barrier that is a word of shared memory, behind cuda::barrier and cuda::pipeline.
// Observers see atomics that release and loads that acquire.
#include "machine/instructions/synchronisation/memory_barrier.hpp"

#include <cstring>
#include <optional>
#include <utility>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/cluster.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"

namespace warpbook::sim {
namespace {

using ptx::StateSpace;
using ptx::Type;

struct BarrierForm {
  StateSpace space;
  BarrierChange change = {};
};

AccessForm barrier_access(AccessKind kind, StateSpace space, Ordering ordering) {
  return {.kind = kind,
          .space = space,
          .size = sizeof(Mbarrier),
          .ordering = ordering,
          .scope = Scope::block,
          .operation =
              kind == AccessKind::atomic ? AtomicOperation::arithmetic : AtomicOperation::none};
}

// Returns the phase that it was in.
unsigned change_barrier(Warp& warp, std::uint64_t address, std::byte* place, BarrierChange change,
                        std::int64_t count) {
  Mbarrier word;
  std::memcpy(&word, place, sizeof word);
  const unsigned phase = word.phase;
  const std::int64_t arrivals = change.arrivals + change.arrivals_per_count * count;
  if (change.drops) word.expected -= arrivals;
  word.pending -= arrivals;
  word.pending_bytes += change.bytes_per_count * count;
  if (word.pending == 0 && word.pending_bytes == 0) {
    word.pending = word.expected;
    word.phase ^= 1;
    const Block& owner = warp.parent_block.owner_of(address);
    warp.launch.announce(&Observer::on_phase_end, owner.slot,
                         static_cast<std::uint32_t>(place - owner.shared.data()));
  }
  std::memcpy(place, &word, sizeof word);
  ++warp.launch.progress;
  return phase;
}

void initialise_barrier(Execution& execution, const Instruction& instruction) {
  const Operand &count = instruction.operands[0], &base = instruction.operands[1];
  PerLane<Mbarrier> words{};
  for_each_lane(execution.lanes, [&](unsigned lane) {
    words[lane].expected = words[lane].pending = execution.row<std::int32_t>(count)[lane];
  });
  const AccessForm form = barrier_access(
      AccessKind::store, instruction.details_as<BarrierForm>().space, Ordering::weak);
  const Places places = reach(execution.warp, {form,
                                               *instruction.site,
                                               execution.lanes,
                                               addresses_of(execution, base, instruction.immediate),
                                               base,
                                               {&count, 1},
                                               words.data()});
  for_each_lane(execution.lanes,
                [&](unsigned lane) { std::memcpy(places[lane], &words[lane], form.size); });
}

// The operands are the answer, the phase that was current on arrival, and the address.
void test_barrier(Execution& execution, const Instruction& instruction) {
  const std::vector<Operand>& operands = instruction.operands;
  const AccessForm form = barrier_access(
      AccessKind::load, instruction.details_as<BarrierForm>().space, Ordering::acquire);
  const PerLane<std::uint64_t> addresses =
      addresses_of(execution, operands[2], instruction.immediate);
  const Places places = reach(execution.warp, {form, *instruction.site, execution.lanes, addresses,
                                               operands[2], instruction.results()});
  Warp& warp = execution.warp;
  warp.awaited.lanes &= ~execution.lanes;
  std::optional<std::uint64_t> seen;
  for_each_lane(execution.lanes, [&](unsigned lane) {
    Mbarrier word;
    std::memcpy(&word, places[lane], sizeof word);
    const bool is_over = word.phase != (execution.get(operands[1], lane) & 1);
    execution.set(operands[0], lane, is_over ? 1 : 0);
    if (!is_over) {
      warp.awaited = {warp.awaited.lanes | lane_bit(lane), &warp.user_site(*instruction.site, lane),
                      word};
    } else if (std::exchange(seen, places.offsets[lane]) != places.offsets[lane]) {
      warp.launch.announce(&Observer::on_phase_seen, warp, static_cast<std::uint32_t>(*seen));
    }
  });
  if (!seen) note_poll(execution, instruction, places);
}

Handler decode_barrier_update(Decoder& decoder, BarrierForm& form) {
  const auto arrival = decoder.take_one_of({"arrive", "arrive_drop"});
  const auto transaction = decoder.take_one_of({"expect_tx", "complete_tx"});
  if (!arrival && !transaction) return nullptr;
  decoder.take("noComplete");
  form.change = {.arrivals = arrival && transaction ? 1 : 0,
                 .arrivals_per_count = transaction ? 0 : 1,
                 .bytes_per_count = transaction ? (*transaction == 0 ? 1 : -1) : 0,
                 .drops = arrival == 1};
  const std::size_t address = arrival ? 1 : 0;
  arrival ? decoder.add_result(decoder.operand(0), Type::b64)
          : decoder.add_result(decoder.scope.temporary(Width::word));
  decoder.operand_count() > address + 1
      ? decoder.add_source(decoder.operand(address + 1), Type::u32)
      : decoder.add_constant(1, Type::u32);
  decoder.add_address(decoder.operand(address), form.space);
  return [](Execution& execution, const Instruction& instruction) {
    const auto& details = instruction.details_as<BarrierForm>();
    update_barrier(execution, instruction, details.change, details.space);
  };
}

Handler decode_barrier_operation(Decoder& decoder, BarrierForm& form) {
  if (decoder.take("inval")) {
    decoder.operand(0);
    return [](Execution&, const Instruction&) {};
  }
  if (decoder.take("init")) {
    decoder.add_source(decoder.operand(1), Type::u32);
    decoder.add_address(decoder.operand(0), form.space);
    return initialise_barrier;
  }
  if (!decoder.take_one_of({"test_wait", "try_wait"})) return decode_barrier_update(decoder, form);
  decoder.take("parity");
  decoder.add_result(decoder.operand(0), Type::pred);
  decoder.add_source(decoder.operand(2), Type::u32);
  decoder.add_address(decoder.operand(1), form.space);
  if (decoder.operand_count() > 3) decoder.operand(3);  // How long it may sleep.
  return test_barrier;
}

Handler decode_mbarrier(Decoder& decoder) {
  if (!decoder.take("b64")) return nullptr;
  BarrierForm form{take_access_form(decoder, AccessKind::atomic).space};
  const Handler handler = decode_barrier_operation(decoder, form);
  decoder.set_details(form);
  decoder.instruction.flow = Flow::announced_by_handler;
  return handler;
}

}  // namespace

void update_barrier(Execution& execution, const Instruction& instruction, BarrierChange change,
                    StateSpace space) {
  const Operand &base = instruction.operands.back(),
                &counts = instruction.operands[instruction.operands.size() - 2];
  const PerLane<std::uint64_t> addresses = addresses_of(execution, base, instruction.immediate);
  const Places places =
      reach(execution.warp, {barrier_access(AccessKind::atomic, space, Ordering::release),
                             *instruction.site,
                             execution.lanes,
                             addresses,
                             base,
                             instruction.results().first(1),
                             execution.row<std::byte>(counts),
                             {&counts, 1}});
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const std::int64_t count = execution.row<std::uint32_t>(counts)[lane];
    execution.set(instruction.operands[0], lane,
                  change_barrier(execution.warp, addresses[lane], places[lane], change, count));
  });
}

void count_bytes(Warp& warp, const Site& site, unsigned lane, std::uint64_t barrier,
                 std::int64_t bytes) {
  PerLane<std::uint64_t> addresses;
  addresses.fill(barrier);
  const AccessForm form = barrier_access(AccessKind::atomic, StateSpace::shared, Ordering::release);
  const Places places = reach(warp, {form, site, lane_bit(lane), addresses});
  change_barrier(warp, barrier, places[lane], {.bytes_per_count = -1}, bytes);
}

void add_memory_barriers(InstructionSet& set) { set.add("mbarrier", decode_mbarrier); }

}  // namespace warpbook::sim
