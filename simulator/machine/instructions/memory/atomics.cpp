#include <algorithm>
#include <cstring>

#include "machine/address_space.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/memory/access_form.hpp"
#include "machine/speculation/block_footprint.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

struct Atomic {
  AccessForm form;
  Update update;
};

template <class T, class Operation>
Update update_as(Operation) {
  return [](std::uint64_t old, std::uint64_t b, std::uint64_t c) {
    const auto as_value = [](std::uint64_t bits) {
      T value;
      std::memcpy(&value, &bits, sizeof value);
      return value;
    };
    const T result = Operation{}(as_value(old), as_value(b), as_value(c));
    std::uint64_t bits = 0;
    std::memcpy(&bits, &result, sizeof result);
    return bits;
  };
}

// For operations that do not care about signs.
template <class Operation>
Update on_bits(Type type, Operation operation) {
  if (ptx::is_float(type)) return nullptr;
  if (ptx::size_of(type) == 2) return update_as<std::uint16_t>(operation);
  return ptx::size_of(type) == 4 ? update_as<std::uint32_t>(operation)
                                 : update_as<std::uint64_t>(operation);
}

template <class Operation>
Update on_integers(Type type, Operation operation) {
  if (type == Type::s32) return update_as<std::int32_t>(operation);
  return type == Type::s64 ? update_as<std::int64_t>(operation) : on_bits(type, operation);
}

template <Type kType>
std::uint64_t add_floats(std::uint64_t old, std::uint64_t b, std::uint64_t /*unused*/) {
  const FloatFormat format = format_of(kType);
  std::uint64_t sums = 0;
  for (unsigned shift = 0; shift < 8 * ptx::size_of(kType); shift += format.bits()) {
    sums |= format.bits_of(format.value_of(old >> shift) + format.value_of(b >> shift)) << shift;
  }
  return sums;
}

Update take_half_sum(Decoder& decoder, Type type) {
  if (!decoder.take("noftz")) return nullptr;
  if (type == Type::f16) return add_floats<Type::f16>;
  if (type == Type::bf16) return add_floats<Type::bf16>;
  return type == Type::f16x2 ? add_floats<Type::f16x2> : add_floats<Type::bf16x2>;
}

// In global memory, atomic sums of f32 flush subnormals to zero.
template <bool kFlushes>
std::uint64_t add_singles(std::uint64_t old, std::uint64_t b, std::uint64_t /*unused*/) {
  const FloatFormat format = format_of(Type::f32);
  const auto read = [&](std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(kFlushes ? format.flushed(bits) : bits));
  };
  const float sum = read(old) + read(b);
  const auto bits = std::bit_cast<std::uint32_t>(sum);
  if (sum != sum) return format.canonical_nan();
  return kFlushes ? format.flushed(bits) : bits;
}

Update take_update(Decoder& decoder, Type type, AtomicOperation& kind) {
  kind = AtomicOperation::arithmetic;
  if (decoder.take("add")) {
    const auto add = [](auto old, auto b, auto) { return old + b; };
    if (is_half(type)) return take_half_sum(decoder, type);
    if (type == Type::f32) return add_singles<true>;
    return type == Type::f64 ? update_as<double>(add) : on_bits(type, add);
  }
  if (decoder.take("inc")) {
    return on_bits(type, [](auto old, auto b, auto) { return old >= b ? 0 : old + 1; });
  }
  if (decoder.take("dec")) {
    return on_bits(type, [](auto old, auto b, auto) { return old == 0 || old > b ? b : old - 1; });
  }
  if (decoder.take("xor")) return on_bits(type, [](auto old, auto b, auto) { return old ^ b; });
  kind = AtomicOperation::and_or;
  if (decoder.take("and")) return on_bits(type, [](auto old, auto b, auto) { return old & b; });
  if (decoder.take("or")) return on_bits(type, [](auto old, auto b, auto) { return old | b; });
  kind = AtomicOperation::min_max;
  if (decoder.take("min")) {
    return on_integers(type, [](auto old, auto b, auto) { return std::min(old, b); });
  }
  if (decoder.take("max")) {
    return on_integers(type, [](auto old, auto b, auto) { return std::max(old, b); });
  }
  kind = AtomicOperation::exchange;
  if (decoder.take("exch")) return on_bits(type, [](auto, auto b, auto) { return b; });
  kind = AtomicOperation::compare_and_swap;
  if (!decoder.take("cas")) return nullptr;
  return on_bits(type, [](auto old, auto b, auto c) { return old == b ? c : old; });
}

// Such an atomic tells its thread nothing, and other blocks need not wait for it.
bool can_defer(const Launch& launch, const Instruction& instruction, const AccessForm& form) {
  return launch.schedule == Schedule::parallel && instruction.has_unread_result &&
         form.space == ptx::StateSpace::global && form.scope != Scope::block &&
         form.ordering == Ordering::relaxed && form.operation != AtomicOperation::exchange &&
         form.operation != AtomicOperation::compare_and_swap;
}

// The operands are the result, b, c (b again, unless it compares) and the address.
template <class Bits>
void update_atomically(Execution& execution, const Instruction& instruction) {
  const auto& [form, update] = instruction.details_as<Atomic>();
  const std::vector<Operand>& operands = instruction.operands;
  const bool compares = form.operation == AtomicOperation::compare_and_swap;
  const PerLane<std::uint64_t> addresses =
      addresses_of(execution, operands[3], instruction.immediate);
  Launch& launch = execution.warp.launch;
  Access access{form,
                *instruction.site,
                execution.lanes,
                addresses,
                operands[3],
                instruction.results(),
                execution.row<std::byte>(operands[2]),
                instruction.sources().first(compares ? 2 : 1)};
  access.is_deferred = can_defer(launch, instruction, form);
  const Places places = reach(execution.warp, access);
  if (access.is_deferred) {
    for_each_lane(execution.lanes, [&, update = update](unsigned lane) {
      launch.footprint->defer(
          {places[lane], update, execution.get(operands[1], lane), sizeof(Bits)});
    });
    ++launch.progress;
    return;
  }
  bool changed = false;
  for (LaneMask lanes = execution.lanes; lanes != 0; lanes &= lanes - 1) {
    const unsigned lane = first_lane(lanes);
    Bits old;
    std::memcpy(&old, places[lane], sizeof old);
    const bool keeps_subnormals =
        update == add_singles<true> &&
        (form.space == ptx::StateSpace::shared || window_of(addresses[lane]) == Window::shared);
    const auto fresh = static_cast<Bits>((keeps_subnormals ? add_singles<false> : update)(
        old, execution.get(operands[1], lane), execution.get(operands[2], lane)));
    std::memcpy(places[lane], &fresh, sizeof fresh);
    execution.set(operands[0], lane, old);
    changed |= fresh != old;
  }
  if (changed) ++launch.progress;
  note_poll(execution, instruction, places);
}

template <bool kReturnsOld>
Handler decode_atomic(Decoder& decoder) {
  AccessForm form = take_access_form(decoder, AccessKind::atomic);
  const Type type = decoder.take_type();
  form.size = ptx::size_of(type);
  const Update update = take_update(decoder, type, form.operation);
  if (!update || form.size == 1) return nullptr;
  if (kReturnsOld) {
    decoder.add_result(decoder.operand(0), type);
  } else {
    decoder.add_result(decoder.scope.temporary(width_of(type)));
  }
  const std::size_t address = kReturnsOld ? 1 : 0;
  const bool compares = form.operation == AtomicOperation::compare_and_swap;
  decoder.add_source(decoder.operand(address + 1), type);
  decoder.add_source(decoder.operand(address + (compares ? 2 : 1)), type);
  decoder.add_address(decoder.operand(address), form.space);
  decoder.set_details(Atomic{form, update});
  decoder.instruction.flow = Flow::announced_by_handler;
  if (form.size == 2) return update_atomically<std::uint16_t>;
  return form.size == 4 ? update_atomically<std::uint32_t> : update_atomically<std::uint64_t>;
}

}  // namespace

void add_atomics(InstructionSet& set) {
  set.add("atom", decode_atomic<true>);
  set.add("red", decode_atomic<false>);
}

}  // namespace warpbook::sim
