#include "machine/decode/function_scope.hpp"

#include <algorithm>
#include <charconv>

#include "machine/decode/decoder.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

using Kind = Binding::Kind;
using ptx::StateSpace;

constexpr std::uint32_t kWordRowBytes = kWarpSize * sizeof(std::uint32_t);

// nvcc keeps a function's locals in one array, the depot, and without optimisation it takes the
// address of each as `add.u64 %rd, %SP, offset`. So those offsets are where they begin.
std::optional<std::uint64_t> depot_offset(const ptx::Statement& statement) {
  const auto& operands = statement.operands;
  if (statement.opcode != "add.u64" || operands.size() != 3 ||
      (operands[1].name != "%SP" && operands[1].name != "%SPL") ||
      operands[2].kind != ptx::Operand::Kind::integer) {
    return std::nullopt;
  }
  return operands[2].value;
}

}  // namespace

Width width_of(ptx::Type type) {
  if (type == ptx::Type::b128) throw Unsupported{{"unsupported-wide-operand"}};
  if (type == ptx::Type::pred) return Width::predicate;
  return ptx::size_of(type) == 8 ? Width::doubleword : Width::word;
}

FunctionScope::FunctionScope(const Program& owner, Routine& decoded)
    : program(owner), routine(decoded), function_(*decoded.symbol.function) {
  for (const ptx::Variable& variable : function_.variables) {
    declarations_[{variable.scope, variable.name}] = &variable;
    if (variable.space == StateSpace::local && variable.name.starts_with("__local_depot")) {
      depot_ = &variable;
    }
  }
  for (const ptx::Label& label : function_.labels) labels_[{label.scope, label.name}] = &label;
  if (!depot_ || !routine.symbol.module->debug) return;
  for (const ptx::Statement& statement : function_.body) {
    if (const auto offset = depot_offset(statement)) depot_starts_.push_back(*offset);
  }
  depot_starts_.push_back(depot_->size);
  std::sort(depot_starts_.begin(), depot_starts_.end());
}

void FunctionScope::bind_signature() {
  if (function_.is_kernel) {
    const std::vector<Kernel::Parameter> layout = lay_out_parameters(function_);
    for (std::size_t i = 0; i < layout.size(); ++i) {
      bindings_[{0, function_.parameters[i].name}] = {.kind = Kind::kernel_parameter,
                                                      .space = StateSpace::param,
                                                      .object = {layout[i].offset, layout[i].size}};
    }
    return;
  }
  const auto bind_register = [this](const ptx::Variable& variable) {
    const Operand operand =
        new_register(variable.is_array ? Width::doubleword : width_of(variable.type));
    bindings_[{0, variable.name}] = {variable.is_array ? Kind::reference : Kind::value,
                                     variable.space, operand};
    return operand;
  };
  for (const ptx::Variable& result : function_.results) {
    (result.is_array ? routine.inputs : routine.outputs).push_back(bind_register(result));
  }
  for (const ptx::Variable& parameter : function_.parameters) {
    routine.inputs.push_back(bind_register(parameter));
  }
}

const ptx::Variable* FunctionScope::declaration(std::string_view name, std::uint32_t scope) const {
  const auto exact = declarations_.find({scope, name});
  if (exact != declarations_.end() && exact->second->numbered == 0) return exact->second;
  for (std::size_t stem = name.find_last_not_of("0123456789") + 1; stem < name.size(); ++stem) {
    const auto family = declarations_.find({scope, name.substr(0, stem)});
    std::uint64_t number = ~std::uint64_t{0};
    std::from_chars(name.data() + stem, name.data() + name.size(), number);
    if (family != declarations_.end() && number < family->second->numbered) return family->second;
  }
  return nullptr;
}

std::optional<Binding> FunctionScope::find(std::string_view name, std::uint32_t scope) {
  for (; scope != ptx::kNone; scope = function_.scopes[scope]) {
    if (const auto known = bindings_.find({scope, name}); known != bindings_.end()) {
      return known->second;
    }
    if (const ptx::Variable* variable = declaration(name, scope)) {
      return bindings_[{scope, name}] = bind(*variable);
    }
  }
  const ptx::Symbol* symbol = program.modules().resolve(*routine.symbol.module, name);
  return symbol ? std::optional(bind_symbol(*symbol)) : std::nullopt;
}

Binding FunctionScope::bind(const ptx::Variable& variable) {
  const StateSpace space = variable.space;
  if (!variable.is_array && (space == StateSpace::reg || space == StateSpace::param)) {
    return {Kind::value, space, new_register(width_of(variable.type))};
  }
  if (space != StateSpace::local && space != StateSpace::param) {
    return bind_symbol({routine.symbol.module, nullptr, &variable});
  }
  const std::uint64_t offset = align_up(routine.stack_bytes, variable.alignment);
  // A frame that is too large overflows the stack when it is entered.
  routine.stack_bytes = std::min<std::uint64_t>(offset + variable.size, StackObject::kStackBytes);
  routine.stack_alignment = std::max(routine.stack_alignment, variable.alignment);
  return {
      .kind = Kind::stack,
      .space = space,
      .object = {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(variable.size)}};
}

Binding FunctionScope::bind_symbol(const ptx::Symbol& symbol) {
  const std::uint64_t address = program.address_of(symbol);
  if (address == 0) throw Unsupported{{"unsupported-variable", {{"name", symbol.variable->name}}}};
  return {.kind = Kind::symbol,
          .space = symbol.variable ? symbol.variable->space : StateSpace::generic,
          .address = address};
}

const ptx::Label& FunctionScope::label(std::string_view name, std::uint32_t scope) const {
  for (; scope != ptx::kNone; scope = function_.scopes[scope]) {
    if (const auto entry = labels_.find({scope, name}); entry != labels_.end()) {
      return *entry->second;
    }
  }
  throw Unsupported{{"unsupported-label", {{"name", name}}}};
}

std::optional<StackObject> FunctionScope::stack_variable(const ptx::Statement& statement) {
  const auto start = depot_starts_.empty() ? std::nullopt : depot_offset(statement);
  if (!start || *start >= depot_->size) return std::nullopt;
  const std::uint64_t end = *std::upper_bound(depot_starts_.begin(), depot_starts_.end(), *start);
  const StackObject depot = find(depot_->name, depot_->scope).value_or(Binding{}).object;
  return StackObject{static_cast<std::uint32_t>(depot.offset + *start),
                     static_cast<std::uint32_t>(end - *start)};
}

Operand FunctionScope::allocate(Width width, RegisterId id) {
  std::uint32_t offset = routine.register_bytes;
  if (width != Width::predicate) {
    routine.register_bytes += width == Width::word ? kWordRowBytes : 2 * kWordRowBytes;
    return {offset, id, width};
  }
  // Predicates share a row.
  if (next_predicate_ % kWordRowBytes == 0) {
    routine.register_bytes += kWordRowBytes;
  } else {
    offset = next_predicate_;
  }
  next_predicate_ = offset + sizeof(LaneMask);
  return {offset, id, width};
}

Operand FunctionScope::constant(std::uint64_t value, Width width) {
  const auto [entry, is_new] = constants_.try_emplace({width, value});
  if (is_new) {
    entry->second = allocate(width, kNoRegister);
    routine.constants.push_back({entry->second, value});
  }
  return entry->second;
}

std::optional<std::uint64_t> FunctionScope::value_of(const Operand& operand) const {
  if (operand.id != kNoRegister) return std::nullopt;
  const auto constant = std::ranges::find(routine.constants, operand.offset,
                                          [](const auto& known) { return known.operand.offset; });
  return constant->value;
}

Operand FunctionScope::temporary(Width width) {
  std::vector<Operand>& pool = temporaries_[static_cast<std::size_t>(width)];
  std::size_t& used = temporaries_used_[static_cast<std::size_t>(width)];
  if (used == pool.size()) pool.push_back(new_register(width));
  return pool[used++];
}

}  // namespace warpbook::sim
