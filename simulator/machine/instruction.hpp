#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "machine/observer.hpp"

namespace warpbook::sim {

// A register holds a row of 32 lanes; a predicate is one LaneMask. Values of 8 and 16 bits live in
// the low bits of a word.
enum class Width : std::uint8_t { predicate, word, doubleword };

// A register of the running function. Constants have registers too, so handlers know no others.
struct Operand {
  std::uint32_t offset = 0;     // Into the frame's registers, in bytes.
  RegisterId id = kNoRegister;  // Counts from 0 in each function. Constants have none.
  Width width = Width::word;
};

class Execution;
struct Instruction;
using Handler = void (*)(Execution&, const Instruction&);

// What observers are told of how an instruction's sources reach its results; see Step.
enum class Flow : std::uint8_t { copy, compute, select, clear, control, announced_by_handler };

// What an instruction does to the lanes that run it.
enum class Transfer : std::uint8_t {
  none,     // They go on to the next.
  resumes,  // They go on to the next, but only after a call or a wait.
  jumps,    // They go to one of `targets`, or leave the function if there is none.
};

// What the Watchdog may follow: the first two sources, or the last.
enum class Landmark : std::uint8_t { none, comparison, float_comparison, address };

// What the simplifier knows of an instruction. From `pure` on, its sources decide its result, and
// that is its only effect.
enum class Idiom : std::uint8_t {
  none,
  access,  // Only this and `call` are known to have no operands hidden in their details.
  call,    // Of a known function.
  pure,
  negation,
  signed_widening,
  unsigned_widening,
  scaling,       // A doubleword, shifted left by the immediate.
  displacement,  // A doubleword, plus the immediate.
  sum,           // Of two doublewords.
};

// One PTX instruction, decoded; or a helper that the decoder put next to one.
struct Instruction {
  Handler run = nullptr;
  std::vector<Operand> operands;  // Results first, then sources.
  bool plain = true;              // No guard, transfer or end of a turn: the executor's fast path.
  bool helper = false;
  bool has_unread_result = false;  // It stays only for its other effects.
  bool has_own_result = false;     // No other instruction writes that register.
  bool guarded = false;
  bool guard_negated = false;
  Transfer transfer = Transfer::none;
  Flow flow = Flow::compute;
  Landmark landmark = Landmark::none;
  Idiom idiom = Idiom::none;
  std::uint32_t result_count = 0;
  Operand guard;
  const Site* site = nullptr;
  std::vector<std::uint32_t> targets;  // Indices into the function's code.

  // For the handler's own use.
  std::uint64_t immediate = 0;
  Handler inner = nullptr;
  std::shared_ptr<void> details;

  template <class T>
  [[nodiscard]] T& details_as() const {
    return *static_cast<T*>(details.get());
  }
  [[nodiscard]] std::span<const Operand> results() const {
    return std::span(operands).first(result_count);
  }
  [[nodiscard]] std::span<const Operand> sources() const {
    return std::span(operands).subspan(result_count);
  }
};

}  // namespace warpbook::sim
