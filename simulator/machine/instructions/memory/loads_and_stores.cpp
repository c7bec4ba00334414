#include <cstring>
#include <limits>
#include <type_traits>

#include "machine/execute/block.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/stack_variable.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint32_t kMaxAccessBytes = 32;

// The lane of a register that holds a T.
template <class T>
using Held = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;

template <class T>
Held<T> read_at(const std::byte* place) {
  T value;
  std::memcpy(&value, place, sizeof value);
  return static_cast<Held<T>>(std::int64_t{0} + value);
}

// Whether the lanes' elements are one array in memory.
bool is_whole_row(const Execution& execution, const Places& places) {
  return places.contiguous && places.on_stack == 0 && execution.lanes == kAllLanes;
}

bool is_stack_variable(const Places& places) { return places.uniform && places.on_stack != 0; }

template <class T>
void read_stacks(Execution& execution, const Operand& result, std::uint64_t offset) {
  const std::uint64_t* grains = execution.warp.stacks[offset / kStackGrain].data();
  execution.assign<Held<T>>(result, [grains, shift = offset % kStackGrain * 8](unsigned lane) {
    return static_cast<T>(grains[lane] >> shift);
  });
}

template <class T>
void write_stacks(const Execution& execution, const Operand& source, std::uint64_t offset) {
  std::uint64_t* grains = execution.warp.stacks[offset / kStackGrain].data();
  const auto* row = execution.row<Held<T>>(source);
  const LaneMask lanes = execution.lanes;
  const std::uint64_t shift = offset % kStackGrain * 8;
  const std::uint64_t field = std::uint64_t{std::numeric_limits<T>::max()} << shift;
#pragma GCC ivdep
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane) {
    grains[lane] ^= (grains[lane] ^ std::uint64_t{row[lane]} << shift) & field &
                    all_or_none<std::uint64_t>(lanes, lane);
  }
}

template <class T>
void gather_quarters(Held<T>* row, const Places& places) {
  using Quarter = Slice<Held<T>, kQuarterWarp>;
  for (unsigned head = 0; head < kWarpSize; head += kQuarterWarp) {
    const auto* first = reinterpret_cast<const std::byte*>(places.memory + places.offsets[head]);
    auto* out = reinterpret_cast<Quarter*>(row + head);
    if (places.quarters == Quarters::uniform) {
      out->value = typename Quarter::Vector{} + read_at<T>(first);
    } else {
      const auto* in = reinterpret_cast<const Slice<T, kQuarterWarp>*>(first);
      out->value = __builtin_convertvector(in->value, typename Quarter::Vector);
    }
  }
}

// Reads the T that lies `skip` bytes into each lane's place.
template <class T>
void gather(Execution& execution, const Operand& result, const Places& places, std::size_t skip,
            bool is_scalar) {
  const std::uint64_t offset = places.offsets[0] + skip;
  const auto* first = reinterpret_cast<const std::byte*>(places.memory + offset);
  auto* row = execution.row<Held<T>>(result);
  if (is_stack_variable(places)) {
    read_stacks<T>(execution, result, offset);
  } else if (places.uniform) {
    execution.assign<Held<T>>(result, [value = read_at<T>(first)](unsigned) { return value; });
  } else if (is_scalar && is_whole_row(execution, places)) {
    execution.assign<Held<T>>(
        result, [first](std::size_t lane) { return read_at<T>(first + lane * sizeof(T)); });
  } else if (is_scalar && places.quarters != Quarters::irregular && places.on_stack == 0) {
    gather_quarters<T>(row, places);
  } else if (places.on_stack == 0) {
    for_each_lane_quickly(
        execution.lanes, [&places, row, memory = places.memory + skip](unsigned lane) {
          row[lane] = read_at<T>(reinterpret_cast<std::byte*>(memory + places.offsets[lane]));
        });
  } else {
    for_each_lane(execution.lanes,
                  [&](unsigned lane) { row[lane] = read_at<T>(places.at(lane, skip)); });
  }
}

template <class T>
void scatter(const Execution& execution, const Operand& source, const Places& places,
             std::size_t skip, bool is_scalar) {
  const auto* row = execution.row<Held<T>>(source);
  const auto write = [row](std::byte* place, unsigned lane) {
    const auto value = static_cast<T>(row[lane]);
    std::memcpy(place, &value, sizeof value);
  };
  if (is_stack_variable(places)) {
    write_stacks<T>(execution, source, places.offsets[0] + skip);
  } else if (is_scalar && is_whole_row(execution, places)) {
    std::byte* first = places[0];
#pragma GCC ivdep
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < kWarpSize; ++lane) write(first + lane * sizeof(T), lane);
  } else {
    for_each_lane(execution.lanes, [&](unsigned lane) { write(places.at(lane, skip), lane); });
  }
}

// The instruction's last operand is the address, and the others are its elements.
[[gnu::noinline]] Places reach_elements(Execution& execution, const Instruction& instruction,
                                        const void* values) {
  const Operand& base = instruction.operands.back();
  const bool is_narrow = base.width == Width::word;
  PerLane<std::uint64_t> widened;
  if (is_narrow) widened = addresses_of(execution, base, instruction.immediate);
  return reach(execution.warp,
               {.form = instruction.details_as<AccessForm>(),
                .site = *instruction.site,
                .lanes = execution.lanes,
                .addresses = is_narrow ? widened : *execution.row<PerLane<std::uint64_t>>(base),
                .address = base,
                .data = {instruction.operands.data(), &base},
                .values = values,
                .displacement = is_narrow ? 0 : instruction.immediate});
}

template <class T>
[[gnu::noinline]] void load(Execution& execution, const Instruction& instruction) {
  const std::span<const Operand> elements = instruction.results();
  const Places places = reach_elements(execution, instruction, nullptr);
  for (std::size_t element = 0; element < elements.size(); ++element) {
    gather<T>(execution, elements[element], places, element * sizeof(T), elements.size() == 1);
  }
  if (instruction.details_as<AccessForm>().ordering != Ordering::weak)
    note_poll(execution, instruction, places);
}

template <class T>
[[gnu::noinline]] void store(Execution& execution, const Instruction& instruction) {
  const auto elements = instruction.sources().first(instruction.operands.size() - 1);
  const T* values = execution.row<T>(elements[0]);
  T packed[kWarpSize * Access::kMaxElements];
  packed[0] = 0;  // GCC cannot see that there is an element.
  if (elements.size() > 1 || sizeof(T) < sizeof(Held<T>)) {
    for (std::size_t element = 0; element < elements.size(); ++element) {
      const auto* row = execution.row<Held<T>>(elements[element]);
#pragma GCC unroll 1
      for (unsigned lane = 0; lane < kWarpSize; ++lane) {
        packed[lane * elements.size() + element] = static_cast<T>(row[lane]);
      }
    }
    values = packed;
  }
  const Places places = reach_elements(execution, instruction, values);
  for (std::size_t element = 0; element < elements.size(); ++element) {
    scatter<T>(execution, elements[element], places, element * sizeof(T), elements.size() == 1);
  }
}

// These two are for an instruction with one element and a 64-bit address.
template <class T>
void load_scalar(Execution& execution, const Instruction& instruction) {
  const auto offset = reach_stack_variable(execution, instruction, AccessKind::load, sizeof(T));
  offset ? read_stacks<T>(execution, instruction.operands[0], *offset)
         : load<T>(execution, instruction);
}

template <class T>
void store_scalar(Execution& execution, const Instruction& instruction) {
  const auto offset = reach_stack_variable(execution, instruction, AccessKind::store, sizeof(T));
  offset ? write_stacks<T>(execution, instruction.operands[0], *offset)
         : store<T>(execution, instruction);
}

bool may_be_stack_variable(const Decoder& decoder) {
  const std::vector<Operand>& operands = decoder.instruction.operands;
  return operands.size() == 2 && operands[1].width == Width::doubleword &&
         decoder.instruction.details_as<AccessForm>().may_be_local();
}

template <class T>
Handler load_handler(const Decoder& decoder) {
  return may_be_stack_variable(decoder) ? load_scalar<T> : load<T>;
}

template <class T>
Handler store_handler(const Decoder& decoder) {
  return may_be_stack_variable(decoder) ? store_scalar<T> : store<T>;
}

// Returns the size of an element, or 0 if there is no such access.
unsigned set_form(Decoder& decoder, AccessForm form, ptx::Type type, std::size_t elements) {
  form.size = static_cast<std::uint32_t>(ptx::size_of(type) * elements);
  decoder.set_details(form);
  decoder.instruction.landmark = Landmark::address;
  decoder.instruction.idiom = Idiom::access;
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
      return ptx::is_signed(type) ? load_handler<std::int8_t>(decoder)
                                  : load_handler<std::uint8_t>(decoder);
    case 2:
      return ptx::is_signed(type) ? load_handler<std::int16_t>(decoder)
                                  : load_handler<std::uint16_t>(decoder);
    case 4:
      return load_handler<std::uint32_t>(decoder);
    case 8:
      return load_handler<std::uint64_t>(decoder);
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
      return store_handler<std::uint8_t>(decoder);
    case 2:
      return store_handler<std::uint16_t>(decoder);
    case 4:
      return store_handler<std::uint32_t>(decoder);
    case 8:
      return store_handler<std::uint64_t>(decoder);
    default:
      return nullptr;
  }
}

Handler decode_fence(Decoder& decoder) {
  decoder.take_one_of({"sc", "acq_rel", "acquire", "release"});
  decoder.take_one_of(
      {"mbarrier_init", "sync_restrict::shared::cta", "sync_restrict::shared::cluster"});
  decoder.instruction.immediate = static_cast<std::uint64_t>(take_scope(decoder));
  decoder.instruction.plain = false;
  return [](Execution& execution, const Instruction& instruction) {
    execution.warp.launch.announce(&Observer::on_fence, execution.warp, execution.lanes,
                                   static_cast<Scope>(instruction.immediate));
    execution.warp.parent_block.offer_switch(execution.warp, *instruction.site,
                                             first_lane(execution.lanes));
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
