#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/routine.hpp"
#include "ptx/module.hpp"

namespace warpbook::sim {

class Program;

Width width_of(ptx::Type type);

// What a name in a function stands for.
struct Binding {
  enum class Kind : std::uint8_t {
    value,             // A register, or a scalar parameter of a call: `operand`.
    reference,         // An aggregate parameter, whose address is in `operand`.
    stack,             // `object`, counted from the start of the frame.
    kernel_parameter,  // `object`, counted from the start of the parameters.
    symbol,            // `address`, in `space`.
  };
  Kind kind = Kind::value;
  ptx::StateSpace space = ptx::StateSpace::reg;
  Operand operand = {};
  StackObject object = {};
  std::uint64_t address = 0;
};

// Resolves the names of one function, giving out registers and stack as they are first used.
class FunctionScope {
 public:
  FunctionScope(const Program& program, Routine& routine);

  // Binds the function's own results and parameters.
  void bind_signature();

  // `scope` is the pair of braces that the name stands in.
  std::optional<Binding> find(std::string_view name, std::uint32_t scope);
  [[nodiscard]] const ptx::Label& label(std::string_view name, std::uint32_t scope) const;
  // The variable that `statement` takes the address of, if the PTX shows its bounds.
  std::optional<StackObject> stack_variable(const ptx::Statement& statement);

  Operand constant(std::uint64_t value, Width width);
  // Nothing unless it is a constant.
  [[nodiscard]] std::optional<std::uint64_t> value_of(const Operand& operand) const;
  // A register that is free again after release_temporaries.
  Operand temporary(Width width);
  void release_temporaries() { temporaries_used_ = {}; }
  // The flag that add.cc writes and addc reads.
  Operand carry() { return carry_ ? *carry_ : carry_.emplace(new_register(Width::predicate)); }

  const Program& program;
  Routine& routine;

 private:
  using Key = std::pair<std::uint32_t, std::string_view>;

  [[nodiscard]] const ptx::Variable* declaration(std::string_view name, std::uint32_t scope) const;
  Binding bind(const ptx::Variable& variable);
  Binding bind_symbol(const ptx::Symbol& symbol);
  Operand allocate(Width width, RegisterId id);
  Operand new_register(Width width) { return allocate(width, routine.register_count++); }

  const ptx::Function& function_;
  std::map<Key, const ptx::Variable*> declarations_;
  std::map<Key, const ptx::Label*> labels_;
  std::map<Key, Binding> bindings_;
  std::map<std::pair<Width, std::uint64_t>, Operand> constants_;
  std::array<std::vector<Operand>, 3> temporaries_;  // By width.
  std::array<std::size_t, 3> temporaries_used_{};
  std::optional<Operand> carry_;
  std::uint32_t next_predicate_ = 0;
  const ptx::Variable* depot_ = nullptr;
  std::vector<std::uint64_t> depot_starts_;
};

}  // namespace warpbook::sim
