#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "machine/instruction.hpp"
#include "ptx/module.hpp"
#include "warpbook_message.hpp"

namespace warpbook::sim {

class FunctionScope;
struct Binding;

// Thrown while decoding. The statement becomes an instruction that stops the launch if it runs.
struct Unsupported {
  Message reason;  // May be empty.
};

// Turns one statement into an instruction, as told by the decode function of its opcode. Operands
// reach the handler in exactly the types asked for: literals, special registers, addresses of
// variables and registers wider than the type are dealt with here. Any call may throw Unsupported.
class Decoder {
 public:
  Decoder(const ptx::Statement& statement, FunctionScope& scope);

  // Each modifier must be taken, or the instruction counts as unsupported.
  bool take(std::string_view modifier);
  // The position in `modifiers` of the one that was there.
  std::optional<unsigned> take_one_of(std::initializer_list<std::string_view> modifiers);
  // The first type that is left.
  ptx::Type take_type();
  ptx::StateSpace take_space();  // Generic if there is none.
  [[nodiscard]] std::span<const std::string_view> modifiers_left() const { return modifiers_; }

  // Each operand must be asked for, too.
  [[nodiscard]] std::size_t operand_count() const { return statement.operands.size(); }
  const ptx::Operand& operand(std::size_t index);
  // The items of `{a, b}` or `a|b`, or else the operand alone.
  std::span<const ptx::Operand> elements(std::size_t index);

  void add_result(const ptx::Operand& operand, ptx::Type type);
  void add_source(const ptx::Operand& operand, ptx::Type type);
  // `types` are those of the statement's result and then its sources.
  void add_operands(std::initializer_list<ptx::Type> types);
  void add_constant(std::uint64_t value, ptx::Type type);
  // Adds the base of `[base+offset]` as a source of either width. The offset is the immediate.
  void add_address(const ptx::Operand& operand, ptx::StateSpace space);
  void add_result(const Operand& operand);
  void add_source(const Operand& operand) { instruction.operands.push_back(operand); }

  // Runs `handler`, a function of one operand, on a copy of each source added so far, or on the
  // first result afterwards. For rare modifiers such as .ftz, which then need no handlers of their
  // own.
  void filter_sources(Handler handler);
  void filter_result(Handler handler);

  void precede_with(Instruction helper) { before_.push_back(std::move(helper)); }

  template <class T>
  void set_details(T details) {
    instruction.details = std::make_shared<T>(std::move(details));
  }

  // What a name stands for. Not for special registers.
  Binding binding(std::string_view name);

  // Appends the instruction and its helpers to `code`.
  void finish(Handler handler, const Site& site, std::vector<Instruction>& code);

  const ptx::Statement& statement;
  FunctionScope& scope;
  Instruction instruction;

 private:
  Operand value_of(const ptx::Operand& operand, Width width);
  Operand prepare(Handler handler, Width width, std::initializer_list<Operand> sources,
                  std::uint64_t immediate = 0);

  std::vector<std::string_view> modifiers_;
  std::size_t operands_seen_ = 0;
  std::vector<Instruction> before_, after_;
};

}  // namespace warpbook::sim
