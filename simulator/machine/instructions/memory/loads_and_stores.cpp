#include <cstring>
#include <type_traits>

#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint32_t kMaxAccessBytes = 32;

// The lane of a register that holds a T.
template <class T>
using Held = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;

// The operands are the elements, then the address.
template <class T>
void load(Execution& execution, const Instruction& instruction) {
  const auto& form = instruction.details_as<AccessForm>();
  const Operand& base = instruction.operands.back();
  const PerLane<std::uint64_t> addresses = addresses_of(execution, base, instruction.immediate);
  const PerLane<std::byte*> places =
      reach(execution.warp,
            {form, *instruction.site, execution.lanes, addresses, base, instruction.results()});
  for (std::size_t element = 0; element < instruction.result_count; ++element) {
    auto* row = execution.row<Held<T>>(instruction.operands[element]);
    for_each_lane_quickly(execution.lanes, [&, element](unsigned lane) {
      T value;
      std::memcpy(&value, places[lane] + element * sizeof(T), sizeof(T));
      row[lane] = static_cast<Held<T>>(std::int64_t{0} + value);
    });
  }
  if (form.ordering != Ordering::weak) note_poll(execution, instruction, addresses);
}

template <class T>
void store(Execution& execution, const Instruction& instruction) {
  const auto& form = instruction.details_as<AccessForm>();
  const Operand& base = instruction.operands.back();
  const std::size_t elements = instruction.operands.size() - 1;
  const T* values = execution.row<T>(instruction.operands[0]);
  T packed[kWarpSize * Access::kMaxElements];
  if (elements > 1 || sizeof(T) < sizeof(Held<T>)) {
    for (std::size_t element = 0; element < elements; ++element) {
      const auto* row = execution.row<Held<T>>(instruction.operands[element]);
#pragma GCC unroll 1
      for (unsigned lane = 0; lane < kWarpSize; ++lane) {
        packed[lane * elements + element] = static_cast<T>(row[lane]);
      }
    }
    values = packed;
  }
  const PerLane<std::uint64_t> addresses = addresses_of(execution, base, instruction.immediate);
  const PerLane<std::byte*> places =
      reach(execution.warp, {form, *instruction.site, execution.lanes, addresses, base,
                             instruction.sources().first(elements), values});
  for (std::size_t element = 0; element < elements; ++element) {
    for_each_lane_quickly(execution.lanes, [&, element](unsigned lane) {
      std::memcpy(places[lane] + element * sizeof(T), &values[lane * elements + element],
                  sizeof(T));
    });
  }
}

// Returns the size of an element, or 0 if there is no such access.
unsigned set_form(Decoder& decoder, AccessForm form, ptx::Type type, std::size_t elements) {
  form.size = static_cast<std::uint32_t>(ptx::size_of(type) * elements);
  decoder.set_details(form);
  decoder.instruction.flow = Flow::announced_by_handler;
  return type == ptx::Type::pred || form.size > kMaxAccessBytes ? 0 : ptx::size_of(type);
}

Handler decode_load(Decoder& decoder) {
  const AccessForm form = take_access_form(decoder, AccessKind::load);
  const ptx::Type type = decoder.take_type();
  const std::span<const ptx::Operand> elements = take_vector(decoder, 0);
  for (const ptx::Operand& element : elements) decoder.add_result(element, type);
  decoder.add_address(decoder.operand(1), form.space);
  switch (set_form(decoder, form, type, elements.size())) {
    case 1:
      return ptx::is_signed(type) ? load<std::int8_t> : load<std::uint8_t>;
    case 2:
      return ptx::is_signed(type) ? load<std::int16_t> : load<std::uint16_t>;
    case 4:
      return load<std::uint32_t>;
    case 8:
      return load<std::uint64_t>;
    default:
      return nullptr;
  }
}

Handler decode_store(Decoder& decoder) {
  const AccessForm form = take_access_form(decoder, AccessKind::store);
  const ptx::Type type = decoder.take_type();
  const std::span<const ptx::Operand> elements = take_vector(decoder, 1);
  for (const ptx::Operand& element : elements) decoder.add_source(element, type);
  decoder.add_address(decoder.operand(0), form.space);
  switch (set_form(decoder, form, type, elements.size())) {
    case 1:
      return store<std::uint8_t>;
    case 2:
      return store<std::uint16_t>;
    case 4:
      return store<std::uint32_t>;
    case 8:
      return store<std::uint64_t>;
    default:
      return nullptr;
  }
}

Handler decode_fence(Decoder& decoder) {
  decoder.take_one_of({"sc", "acq_rel", "acquire", "release"});
  decoder.instruction.immediate = static_cast<std::uint64_t>(take_scope(decoder));
  return [](Execution& execution, const Instruction& instruction) {
    execution.warp.launch.machine.announce(&Observer::on_fence, execution.warp, execution.lanes,
                                           static_cast<Scope>(instruction.immediate));
  };
}

// Kernels never overlap, so one has nothing to wait for in the one before it.
Handler decode_griddepcontrol(Decoder& decoder) {
  if (!decoder.take_one_of({"wait", "launch_dependents"})) return nullptr;
  return [](Execution&, const Instruction&) {};
}

Handler decode_prefetch(Decoder& decoder) {
  take_access_form(decoder, AccessKind::load);
  decoder.take_one_of({"L1", "L2"});
  decoder.operand(0);
  return [](Execution&, const Instruction&) {};
}

}  // namespace

void add_loads_and_stores(InstructionSet& set) {
  set.add("ld", decode_load);
  set.add("ldu", decode_load);
  set.add("st", decode_store);
  set.add("membar", decode_fence);
  set.add("fence", decode_fence);
  set.add("griddepcontrol", decode_griddepcontrol);
  set.add("prefetch", decode_prefetch);
  set.add("prefetchu", decode_prefetch);
}

}  // namespace warpbook::sim
