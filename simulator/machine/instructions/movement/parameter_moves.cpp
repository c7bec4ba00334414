// ld.param and st.param that need no memory: a call's scalars are in registers, and a kernel's
// parameters are the same in every lane. The others are ordinary accesses to the stack.
#include <cstring>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

// Where the elements are in the parameter.
struct Fields {
  std::uint64_t offset;
  unsigned size;
  bool is_signed;

  [[nodiscard]] unsigned shift(std::size_t element) const { return 8 * (offset + element * size); }
  [[nodiscard]] std::uint64_t mask() const { return low_bits(8 * size); }
  [[nodiscard]] std::uint64_t extend(std::uint64_t bits) const {
    return extended(bits, 8 * size, is_signed);
  }
};

// A frame is used again, so after a launch's first warps the value is there already.
void keep_in_all_lanes(const Execution& execution, const Operand& result, std::uint64_t value) {
  if (execution.get(result, 0) == (result.width == Width::word ? value & low_bits(32) : value))
    return;
  for (unsigned lane = 0; lane < kWarpSize; ++lane) execution.set(result, lane, value);
}

void load_kernel_parameter(Execution& execution, const Instruction& instruction) {
  const auto& fields = instruction.details_as<Fields>();
  const std::vector<std::byte>& parameters = execution.warp.launch.parameters;
  for (std::size_t element = 0; element < instruction.result_count; ++element) {
    const std::byte* field = &parameters[fields.offset + element * fields.size];
    std::uint64_t bits = 0;
    std::memcpy(&bits, field, sizeof bits);  // See Launch::parameters.
    const Operand& result = instruction.operands[element];
    if (instruction.has_own_result)
      return keep_in_all_lanes(execution, result, fields.extend(bits));
    execution.broadcast(result, fields.extend(bits));
  }
}

void extract_fields(Execution& execution, const Instruction& instruction) {
  const auto& fields = instruction.details_as<Fields>();
  for_each_lane(execution.lanes, [&](unsigned lane) {
    const std::uint64_t bits = execution.get(instruction.operands.back(), lane);
    for (std::size_t element = 0; element < instruction.result_count; ++element) {
      execution.set(instruction.operands[element], lane,
                    fields.extend(bits >> fields.shift(element)));
    }
  });
}

void insert_fields(Execution& execution, const Instruction& instruction) {
  const auto& fields = instruction.details_as<Fields>();
  const std::span<const Operand> elements = instruction.sources();
  for_each_lane(execution.lanes, [&](unsigned lane) {
    std::uint64_t bits = execution.get(instruction.operands[0], lane);
    for (std::size_t element = 0; element < elements.size(); ++element) {
      bits &= ~(fields.mask() << fields.shift(element));
      bits |= (execution.get(elements[element], lane) & fields.mask()) << fields.shift(element);
    }
    execution.set(instruction.operands[0], lane, bits);
  });
}

template <AccessKind kKind>
Handler decode_parameter_move(Decoder& decoder) {
  constexpr bool kLoads = kKind == AccessKind::load;
  const ptx::Operand& address = decoder.operand(kLoads ? 1 : 0);
  if (decoder.take_space() != ptx::StateSpace::param || address.name.empty()) return nullptr;
  const Binding parameter = decoder.binding(address.name);
  const bool of_kernel = kLoads && parameter.kind == Binding::Kind::kernel_parameter;
  if (parameter.space != ptx::StateSpace::param ||
      (!of_kernel && parameter.kind != Binding::Kind::value)) {
    return nullptr;
  }
  const ptx::Type type = decoder.take_type();
  const std::span<const ptx::Operand> elements = take_vector(decoder, kLoads ? 0 : 1);
  for (const ptx::Operand& element : elements) {
    kLoads ? decoder.add_result(element, type) : decoder.add_source(element, type);
  }
  const std::uint64_t room =
      of_kernel ? parameter.object.size : (parameter.operand.width == Width::word ? 4 : 8);
  if (address.value > room || ptx::size_of(type) * elements.size() > room - address.value) {
    throw Unsupported{{"unsupported-outside-parameter"}};
  }
  if (!of_kernel) {
    kLoads ? decoder.add_source(parameter.operand) : decoder.add_result(parameter.operand);
    decoder.instruction.flow = Flow::copy;
    if (ptx::size_of(type) == room && width_of(type) == parameter.operand.width) {
      return copy_handler(parameter.operand.width);
    }
  }
  decoder.set_details(
      Fields{parameter.object.offset + address.value, ptx::size_of(type), ptx::is_signed(type)});
  if (of_kernel) return load_kernel_parameter;
  return kLoads ? extract_fields : insert_fields;
}

}  // namespace

void add_parameter_moves(InstructionSet& set) {
  set.add("ld", decode_parameter_move<AccessKind::load>);
  set.add("st", decode_parameter_move<AccessKind::store>);
}

}  // namespace warpbook::sim
