#include "machine/decode/simplifier.hpp"

#include <algorithm>
#include <optional>

#include "machine/execution.hpp"
#include "machine/instructions/movement/addresses.hpp"

namespace warpbook::sim {
namespace {

bool is_copy(const Instruction& instruction) {
  return instruction.flow == Flow::copy && instruction.result_count == 1 &&
         instruction.run == copy_handler(instruction.operands[0].width);
}

bool has_no_effect(const Instruction& instruction) {
  return instruction.plain && instruction.result_count == 1 && !instruction.details &&
         (is_copy(instruction) || instruction.idiom >= Idiom::pure);
}

// Whether it runs once for each pass through its stretch of straight code.
bool runs_once(const Instruction& instruction) {
  return instruction.transfer == Transfer::none || instruction.idiom == Idiom::call ||
         (instruction.transfer == Transfer::jumps && instruction.targets.size() <= 1);
}

// An unwritten value is reported at the line that first computes with it.
bool on_one_line(const Instruction& a, const Instruction& b) {
  return a.site->source == b.site->source && a.site->in_library == b.site->in_library;
}

bool compute_the_same(const Instruction& a, const Instruction& b) {
  return a.run == b.run && a.inner == b.inner && a.immediate == b.immediate &&
         a.operands[0].width == b.operands[0].width &&
         std::ranges::equal(a.sources(), b.sources(), {}, &Operand::offset, &Operand::offset);
}

class Simplifier {
 public:
  explicit Simplifier(FunctionScope& scope)
      : scope_(scope), code_(scope.routine.code), registers_(scope.routine.register_count) {
    for (const Operand& input : scope.routine.inputs) ++registers_[input.id].writes;
    for (const Operand& operand : scope.routine.unassigned) registers_[operand.id].writes += 2;
    for (const Instruction& instruction : code_) {
      for (const Operand& result : instruction.results()) {
        registers_[result.id].writes += instruction.guarded ? 2 : 1;
      }
    }
  }

  // Each block follows all that lead to it, so one pass sees a value's definition before its uses.
  void rewrite() {
    // For each instruction, the earliest place that jumps to it. A loop's start counts as 0.
    std::vector<std::size_t> entered_from(code_.size(), code_.size());
    for (std::size_t at = 0; at < code_.size(); ++at) {
      for (const std::uint32_t target : code_[at].targets) {
        entered_from[target] = std::min(entered_from[target], target > at ? at : 0);
      }
    }
    for (std::size_t at = 0; at < code_.size(); ++at) {
      Instruction& instruction = code_[at];
      while (!computed_.empty() && computed_.back() >= entered_from[at]) computed_.pop_back();
      if (instruction.details && instruction.idiom != Idiom::access &&
          instruction.idiom != Idiom::call) {
        continue;
      }
      for (Operand& source : std::span(instruction.operands).subspan(instruction.result_count)) {
        source = simplest(source);
      }
      if (instruction.guarded) absorb_negations(instruction);
      if (instruction.idiom == Idiom::sum) absorb_index(instruction);
      if (!has_no_effect(instruction) || !is_fixed(instruction.operands[0])) continue;
      if (std::ranges::all_of(instruction.sources(), [this](auto& in) { return is_fixed(in); })) {
        if (!is_copy(instruction) && !reuse_earlier_result(instruction)) computed_.push_back(at);
        registers_[instruction.operands[0].id].definition = &instruction;
      }
    }
  }

  void remove_unused() {
    const std::vector<bool> is_unused = find_unused();
    std::vector<bool> starts_stretch(code_.size() + 1);
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_[at].transfer != Transfer::none) starts_stretch[at + 1] = true;
      for (const std::uint32_t target : code_[at].targets) starts_stretch[target] = true;
    }
    std::vector<Instruction> kept;
    std::vector<std::uint32_t> moved_to(code_.size());
    for (std::size_t begin = 0, end = 1; begin < code_.size(); begin = end++) {
      while (end < code_.size() && !starts_stretch[end]) ++end;
      moved_to[begin] = static_cast<std::uint32_t>(kept.size());
      // The first that stays is counted for those that go.
      std::size_t first = begin;
      while (first < end && is_unused[first]) ++first;
      if (first == end || !runs_once(code_[first])) first = begin;
      for (std::size_t at = begin; at < end; ++at) {
        if (at == first || !is_unused[at]) {
          kept.push_back(std::move(code_[at]));
        } else if (!code_[at].helper) {
          scope_.routine.removed.push_back({code_[at].site, moved_to[begin]});
        }
      }
    }
    for (Instruction& instruction : kept) {
      for (std::uint32_t& target : instruction.targets) target = moved_to[target];
    }
    code_ = std::move(kept);
  }

 private:
  struct Register {
    unsigned writes = 0;
    const Instruction* definition = nullptr;  // If it and its sources are fixed.
  };

  // Written once, before every read. A value made of such registers can be made again at any use.
  [[nodiscard]] bool is_fixed(const Operand& operand) const {
    return operand.id == kNoRegister || registers_[operand.id].writes == 1;
  }

  [[nodiscard]] const Instruction* definition_of(const Operand& operand) const {
    return operand.id == kNoRegister ? nullptr : registers_[operand.id].definition;
  }

  [[nodiscard]] const Instruction* step_of(const Instruction& user, const Operand& operand,
                                           Idiom idiom) const {
    const Instruction* step = definition_of(operand);
    return step && step->idiom == idiom && on_one_line(*step, user) ? step : nullptr;
  }

  Operand simplest(const Operand& operand) {
    const Instruction* definition = definition_of(operand);
    if (!definition || definition->sources().empty()) return operand;
    const Operand& source = definition->operands[1];
    if (is_copy(*definition)) return source;
    const std::optional<std::uint64_t> value = scope_.value_of(source);
    if (value && definition->idiom == Idiom::unsigned_widening) {
      return scope_.constant(static_cast<std::uint32_t>(*value), Width::doubleword);
    }
    if (value && definition->idiom == Idiom::displacement) {
      return scope_.constant(*value + definition->immediate, Width::doubleword);
    }
    return operand;
  }

  bool reuse_earlier_result(Instruction& instruction) const {
    constexpr std::size_t kMostCompared = 64;
    for (const std::size_t at :
         std::span(computed_).last(std::min(computed_.size(), kMostCompared))) {
      const Instruction& earlier = code_[at];
      if (!compute_the_same(earlier, instruction) || !on_one_line(earlier, instruction)) continue;
      instruction.operands = {instruction.operands[0], earlier.operands[0]};
      instruction.run = copy_handler(earlier.operands[0].width);
      instruction.flow = Flow::copy;
      instruction.idiom = Idiom::none;
      return true;
    }
    return false;
  }

  void absorb_negations(Instruction& instruction) const {
    while (const Instruction* negation = step_of(instruction, instruction.guard, Idiom::negation)) {
      instruction.guard = negation->operands[1];
      instruction.guard_negated = !instruction.guard_negated;
    }
  }

  // base + (widen(index) << count), where the shift is missing for bytes.
  void absorb_index(Instruction& sum) const {
    const Instruction* scaling = step_of(sum, sum.operands[2], Idiom::scaling);
    const Operand& wide = scaling ? scaling->operands[1] : sum.operands[2];
    for (const Idiom idiom : {Idiom::signed_widening, Idiom::unsigned_widening}) {
      const Instruction* widening = step_of(sum, wide, idiom);
      if (!widening) continue;
      sum.run = indexing_handler(idiom == Idiom::signed_widening);
      sum.immediate = scaling ? scaling->immediate : 0;
      sum.operands[2] = widening->operands[1];
      return;
    }
  }

  [[nodiscard]] std::vector<bool> find_unused() {
    std::vector<unsigned> reads(registers_.size());
    const auto count_reads = [&reads](const Instruction& instruction, int change) {
      if (instruction.guard.id != kNoRegister) reads[instruction.guard.id] += change;
      for (const Operand& source : instruction.sources()) {
        if (source.id != kNoRegister) reads[source.id] += change;
      }
    };
    for (const Instruction& instruction : code_) count_reads(instruction, 1);
    std::vector<bool> is_unused(code_.size());
    for (std::size_t at = code_.size(); at-- > 0;) {
      Instruction& instruction = code_[at];
      if (instruction.result_count != 1) continue;
      const Operand& result = instruction.operands[0];
      instruction.has_unread_result = reads[result.id] == 0;
      instruction.has_own_result = is_fixed(result);
      is_unused[at] =
          instruction.has_unread_result && has_no_effect(instruction) && instruction.has_own_result;
      if (is_unused[at]) count_reads(instruction, -1);
    }
    return is_unused;
  }

  FunctionScope& scope_;
  std::vector<Instruction>& code_;
  std::vector<Register> registers_;    // By id.
  std::vector<std::size_t> computed_;  // Definitions that every path to here has run.
};

}  // namespace

void simplify(FunctionScope& scope) {
  Simplifier simplifier(scope);
  simplifier.rewrite();
  simplifier.remove_unused();
}

}  // namespace warpbook::sim
