#include "machine/decode/decoder.hpp"

#include <algorithm>

#include "machine/decode/function_scope.hpp"
#include "machine/instructions/lanewise.hpp"
#include "machine/instructions/movement/addresses.hpp"
#include "machine/instructions/movement/special_registers.hpp"

namespace warpbook::sim {
namespace {

using Kind = Binding::Kind;

void negate(Execution& execution, const Instruction& instruction) {
  execution.assign_predicate(instruction.operands[0],
                             ~execution.predicate(instruction.operands[1]));
}

Instruction make_helper(Handler handler, const Operand& result,
                        std::initializer_list<Operand> sources) {
  Instruction helper;
  helper.run = handler;
  helper.helper = true;
  helper.flow = sources.size() == 0 ? Flow::compute : Flow::copy;
  helper.result_count = 1;
  helper.operands = {result};
  helper.operands.insert(helper.operands.end(), sources);
  return helper;
}

Unsupported wrong_type(const ptx::Operand& operand) {
  return {{"unsupported-operand-kind", {{"name", operand.name}}}};
}

}  // namespace

Decoder::Decoder(const ptx::Statement& decoded, FunctionScope& names)
    : statement(decoded), scope(names) {
  scope.release_temporaries();
  std::string_view rest = statement.opcode;
  for (std::size_t dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.')) {
    rest.remove_prefix(dot + 1);
    modifiers_.push_back(rest.substr(0, rest.find('.')));
  }
}

bool Decoder::take(std::string_view modifier) {
  const auto found = std::find(modifiers_.begin(), modifiers_.end(), modifier);
  if (found == modifiers_.end()) return false;
  modifiers_.erase(found);
  return true;
}

std::optional<unsigned> Decoder::take_one_of(std::initializer_list<std::string_view> modifiers) {
  for (unsigned i = 0; i < modifiers.size(); ++i) {
    if (take(modifiers.begin()[i])) return i;
  }
  return std::nullopt;
}

ptx::Type Decoder::take_type() {
  for (const std::string_view modifier : modifiers_) {
    if (const auto type = ptx::parse_type(modifier)) {
      take(modifier);
      return *type;
    }
  }
  throw Unsupported{};
}

ptx::StateSpace Decoder::take_space() {
  for (const std::string_view modifier : modifiers_) {
    if (const auto space = ptx::parse_state_space(modifier); space && modifier != "reg") {
      take(modifier);
      return *space;
    }
  }
  return ptx::StateSpace::generic;
}

const ptx::Operand& Decoder::operand(std::size_t index) {
  if (index >= operand_count()) throw Unsupported{{"unsupported-few-operands"}};
  operands_seen_ = std::max(operands_seen_, index + 1);
  return statement.operands[index];
}

std::span<const ptx::Operand> Decoder::elements(std::size_t index) {
  const ptx::Operand& whole = operand(index);
  if (whole.items.empty()) return {&whole, 1};
  return whole.items;
}

Binding Decoder::binding(std::string_view name) {
  if (const auto found = scope.find(name, statement.scope)) return *found;
  throw Unsupported{{"unsupported-undefined", {{"name", name}}}};
}

Operand Decoder::prepare(Handler handler, Width width, std::initializer_list<Operand> sources,
                         std::uint64_t immediate) {
  before_.push_back(make_helper(handler, scope.temporary(width), sources));
  before_.back().immediate = immediate;
  return before_.back().operands[0];
}

// A register has its own width; anything else gets `width`.
Operand Decoder::value_of(const ptx::Operand& operand, Width width) {
  const auto found = scope.find(operand.name, statement.scope);
  if (!found) {
    if (const Handler special = special_register(operand.name)) {
      const Operand value = prepare(special, width, {});
      const bool is_position = operand.name.find("id.") != std::string_view::npos;  // As %tid.x.
      if (is_position) before_.back().idiom = Idiom::pure;
      return value;
    }
  }
  const Binding named = found ? *found : binding(operand.name);
  if (named.kind == Kind::value || named.kind == Kind::reference) return named.operand;
  if (named.space == ptx::StateSpace::shared) {
    const Operand address = prepare(shared_address, width, {}, named.address);
    before_.back().idiom = Idiom::pure;
    return address;
  }
  if (width != Width::doubleword) throw Unsupported{{"unsupported-narrow-address"}};
  if (named.kind == Kind::stack) return prepare(stack_address, width, {}, pack(named.object));
  const bool is_symbol = named.kind == Kind::symbol;
  return scope.constant(is_symbol ? named.address : kParameterBase + named.object.offset, width);
}

void Decoder::add_constant(std::uint64_t value, ptx::Type type) {
  add_source(scope.constant(value, width_of(type)));
}

void Decoder::add_source(const ptx::Operand& operand, ptx::Type type) {
  if (operand.is_literal()) return add_constant(operand.bits_as(type), type);
  if (operand.kind != ptx::Operand::Kind::name) throw wrong_type(operand);
  if (operand.name == "WARP_SZ") return add_constant(kWarpSize, type);
  const Width width = width_of(type);
  Operand source = value_of(operand, width);
  if (operand.value != 0) {
    if (source.width == Width::predicate) throw wrong_type(operand);
    source = prepare(add_immediate, source.width, {source}, operand.value);
  }
  if (source.width == Width::doubleword && width == Width::word) {
    source = prepare(cast<std::uint32_t, std::uint64_t>(), width, {source});
  }
  if (source.width != width || (operand.negated && width != Width::predicate)) {
    throw wrong_type(operand);
  }
  add_source(operand.negated ? prepare(negate, width, {source}) : source);
}

void Decoder::add_operands(std::initializer_list<ptx::Type> types) {
  add_result(operand(0), *types.begin());
  for (std::size_t i = 1; i < types.size(); ++i) add_source(operand(i), types.begin()[i]);
}

void Decoder::add_address(const ptx::Operand& operand, ptx::StateSpace space) {
  if (operand.kind != ptx::Operand::Kind::address) throw wrong_type(operand);
  instruction.immediate = operand.value;
  if (operand.name.empty()) return add_constant(0, ptx::Type::u64);
  const Binding named = binding(operand.name);
  const Operand base = value_of(operand, Width::doubleword);
  if (base.width == Width::predicate ||
      (named.kind == Kind::value && named.space == ptx::StateSpace::param)) {
    throw wrong_type(operand);
  }
  if (named.space == ptx::StateSpace::shared && space == ptx::StateSpace::generic) {
    instruction.immediate += kSharedBase;
  }
  add_source(base);
}

void Decoder::add_result(const Operand& operand) {
  instruction.operands.insert(instruction.operands.begin() + instruction.result_count++, operand);
}

void Decoder::add_result(const ptx::Operand& operand, ptx::Type type) {
  const Width width = width_of(type);
  if (operand.kind != ptx::Operand::Kind::name) throw wrong_type(operand);
  if (operand.name == "_") return add_result(scope.temporary(width));
  const Binding named = binding(operand.name);
  if (named.kind != Kind::value) throw wrong_type(operand);
  if (named.operand.width == width) return add_result(named.operand);
  if (named.operand.width != Width::doubleword || width != Width::word) throw wrong_type(operand);
  const Operand narrow = scope.temporary(width);
  add_result(narrow);
  after_.push_back(make_helper(ptx::is_signed(type) ? cast<std::int64_t, std::int32_t>()
                                                    : cast<std::uint64_t, std::uint32_t>(),
                               named.operand, {narrow}));
}

void Decoder::filter_sources(Handler handler) {
  for (Operand& source : std::span(instruction.operands).subspan(instruction.result_count)) {
    if (source.width != Width::predicate) source = prepare(handler, source.width, {source});
  }
}

void Decoder::filter_result(Handler handler) {
  const Operand& result = instruction.operands.at(0);
  after_.push_back(make_helper(handler, result, {result}));
}

void Decoder::finish(Handler handler, const Site& site, std::vector<Instruction>& code) {
  if (!modifiers_.empty()) throw Unsupported{};
  if (operands_seen_ != operand_count()) throw Unsupported{{"unsupported-many-operands"}};
  instruction.run = handler;
  if (before_.size() == 1 && after_.empty() && before_[0].result_count == 1 &&
      handler == copy_handler(before_[0].operands[0].width)) {
    // A move of what a helper computes, such as %tid.x: the helper can write the result itself.
    before_[0].operands[0] = instruction.operands[0];
    before_[0].helper = false;
  } else {
    before_.push_back(std::move(instruction));
  }
  Operand guard;
  if (!statement.guard.empty()) {
    guard = binding(statement.guard).operand;
    if (guard.width != Width::predicate) throw Unsupported{{"unsupported-guard"}};
  }
  for (std::vector<Instruction>* part : {&before_, &after_}) {
    for (Instruction& piece : *part) {
      piece.site = &site;
      piece.guard = guard;
      piece.guarded = !statement.guard.empty();
      piece.guard_negated = statement.guard_negated;
      piece.plain = piece.plain && !piece.guarded && piece.transfer == Transfer::none;
      code.push_back(std::move(piece));
    }
  }
}

}  // namespace warpbook::sim
