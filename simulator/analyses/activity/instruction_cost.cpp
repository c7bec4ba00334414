#include "analyses/activity/instruction_cost.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <vector>

namespace warpbook::sim {
namespace {

using Spellings = std::initializer_list<std::string_view>;

class Opcode {
 public:
  explicit Opcode(std::string_view text) {
    for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
      end = std::min(text.find('.', begin), text.size());
      words_.push_back(text.substr(begin, end - begin));
    }
  }

  [[nodiscard]] bool is(Spellings names) const { return std::ranges::count(names, words_[0]) != 0; }
  [[nodiscard]] bool has(Spellings modifiers) const {
    return std::ranges::find_first_of(words_, modifiers) != words_.end();
  }

 private:
  std::vector<std::string_view> words_;
};

std::optional<InstructionCost> cost_of_movement(const Opcode& opcode) {
  // Parameters and constants are operands of the instructions that use them.
  if (opcode.is({"", "mov", "cvta"}) || opcode.has({"param"})) return InstructionCost{};
  if (opcode.has({"const"})) return InstructionCost{.role = InstructionCost::Role::access};
  if (opcode.is({"ld", "ldu", "st", "atom", "red", "cp", "tex", "tld4", "suld", "sust", "ldmatrix",
                 "stmatrix"}) ||
      opcode.has({"load", "store"})) {
    return InstructionCost{.issues = 1, .role = InstructionCost::Role::access};
  }
  if (opcode.is({"bra", "brx"}))
    return InstructionCost{.issues = 1, .role = InstructionCost::Role::branch};
  if (opcode.is({"call", "ret"}))
    return InstructionCost{.issues = 1, .role = InstructionCost::Role::call};
  if (opcode.is({"bar", "barrier"}) && !opcode.has({"warp"})) {
    return InstructionCost{.issues = 1, .role = InstructionCost::Role::barrier};
  }
  if (opcode.is({"shfl", "match", "redux"})) return InstructionCost{1, Pipe::shuffle, 1};
  // Its slots are counted as it runs, by its shape.
  if (opcode.is({"mma", "wmma"}) || opcode.has({"mma_async"}))
    return InstructionCost{2, Pipe::tensor};
  return std::nullopt;
}

InstructionCost cost_of_conversion(const Opcode& opcode) {
  const bool is_slow = opcode.has({"f64", "rni", "rzi", "rmi", "rpi", "s16", "u16", "s64", "u64"});
  return {1, is_slow ? Pipe::special : Pipe::integer, 1};
}

// A rounded quotient or root is a first guess from the special unit, and a few steps of Newton's.
InstructionCost cost_of_floating(const Opcode& opcode) {
  const bool is_double = opcode.has({"f64"});
  const double values = opcode.has({"f16x2", "bf16x2"}) ? 2 : 1;
  if (opcode.is({"neg", "abs"})) return {};
  if (opcode.is({"add", "sub", "mul", "fma", "mad"})) {
    const double operations = opcode.is({"fma", "mad"}) ? 2 : 1;
    return {1, is_double ? Pipe::fp64 : Pipe::fp32, 1, 1, operations * values};
  }
  if (opcode.is({"div", "rcp", "sqrt", "rsqrt", "ex2", "lg2", "sin", "cos", "tanh"})) {
    if (is_double) return {16, Pipe::fp64, 8, 10, 1};
    if (!opcode.has({"approx", "full"})) return {10, Pipe::special, 1, 3, 1};
    return {opcode.has({"ftz"}) ? 1.0 : 4.0, Pipe::special, 1, 1, 1};
  }
  return {1, is_double && !opcode.is({"selp"}) ? Pipe::fp64 : Pipe::integer, 1};
}

// A multiprocessor works on 32 bits at a time, and has no divider.
InstructionCost cost_of_integer(const Opcode& opcode) {
  const bool is_wide = opcode.has({"s64", "u64", "b64"});
  const double words = is_wide ? 2 : 1;
  if (opcode.is({"div", "rem"})) return {is_wide ? 64.0 : 18.0, Pipe::special, 3, 3 * words};
  if (opcode.is({"popc", "clz", "brev", "bfind"})) return {words, Pipe::special, words};
  // An index is scaled by the instruction that adds it to a pointer.
  if (opcode.is({"mul"}) && opcode.has({"wide"})) return {};
  if (opcode.is({"mul", "mad"})) return {words * words, Pipe::multiply, words * words};
  if (opcode.is({"shl"})) return {0.5, Pipe::integer, 0.5};
  // Two of these often become one, and the multiplier takes some of the additions.
  if (opcode.is({"add", "sub"})) return {0.75 * words, Pipe::integer, 0.5 * words};
  if (opcode.has({"pred"})) return {0.25, Pipe::integer, 0.25, 0};
  if (opcode.is({"and", "or", "xor", "not"})) return {0.75 * words, Pipe::integer, 0.75 * words};
  return {words, Pipe::integer, words};
}

}  // namespace

InstructionCost cost_of(std::string_view text) {
  const Opcode opcode(text);
  if (const std::optional<InstructionCost> cost = cost_of_movement(opcode)) return *cost;
  if (opcode.is({"cvt"}))
    return works_on_floats(text) ? cost_of_conversion(opcode) : InstructionCost{};
  return works_on_floats(text) ? cost_of_floating(opcode) : cost_of_integer(opcode);
}

bool works_on_floats(std::string_view opcode) {
  return opcode.ends_with("f16") || opcode.ends_with("f16x2") ||
         opcode.find(".f32") != opcode.npos || opcode.find(".f64") != opcode.npos;
}

}  // namespace warpbook::sim
