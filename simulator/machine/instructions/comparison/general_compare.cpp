// The comparisons that compare.cpp leaves: of halves, with two results, combined with a predicate,
// or giving a number.
#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

struct GeneralComparison {
  enum Outcome : std::uint8_t { less = 1, equal = 2, greater = 4, unordered = 8 };
  enum class Logic : std::uint8_t { conjunction, disjunction, exclusive };

  Type type = Type::b32;
  unsigned accepted = 0;  // Outcomes.
  bool flushes = false;
  Logic logic = Logic::disjunction;  // With a third source, which is false if there is none.

  template <class T>
  static Outcome outcome(T a, T b) {
    if (a == b) return equal;
    return a < b ? less : (a > b ? greater : unordered);
  }

  [[nodiscard]] bool holds(std::uint64_t a, std::uint64_t b) const {
    if (!ptx::is_float(type)) return accepted & outcome(integer_of(a, type), integer_of(b, type));
    const FloatFormat format = format_of(type);
    return accepted & outcome(format.value_of(flushes ? format.flushed(a) : a),
                              format.value_of(flushes ? format.flushed(b) : b));
  }

  [[nodiscard]] std::uint64_t combined(bool answer, bool other) const {
    if (logic == Logic::exclusive) return answer != other;
    return logic == Logic::conjunction ? answer && other : answer || other;
  }

  // The second result is that of the upper halves, or else the opposite of the first.
  Results operator()(const Values& in) const {
    const bool first = holds(in[0], in[1]);
    const bool second = is_packed(type) ? holds(in[0] >> 16, in[1] >> 16) : !first;
    return {combined(first, in[2] != 0), combined(second, in[2] != 0)};
  }
};

// Adds the sources too.
GeneralComparison take_comparison(Decoder& decoder, Type type) {
  GeneralComparison comparison{type};
  // The position of each name, plus one, is its set of outcomes.
  auto position = decoder.take_one_of(
      {"lt", "eq", "le", "gt", "ne", "ge", "num", "nan", "ltu", "equ", "leu", "gtu", "neu", "geu"});
  if (!position) position = decoder.take_one_of({"lo", "eq", "ls", "hi", "ne", "hs"});
  if (!position) throw Unsupported{};
  comparison.accepted = *position + 1;
  comparison.flushes = decoder.take("ftz");
  decoder.add_source(decoder.operand(1), type);
  decoder.add_source(decoder.operand(2), type);
  if (const auto logic = decoder.take_one_of({"and", "or", "xor"})) {
    comparison.logic = static_cast<GeneralComparison::Logic>(*logic);
    decoder.add_source(decoder.operand(3), Type::pred);
  }
  return comparison;
}

Handler decode_general_setp(Decoder& decoder) {
  const Type type = decoder.take_type();
  const std::span<const ptx::Operand> results = decoder.elements(0);
  if (!is_half(type) && results.size() == 1 && decoder.operand_count() == 3) return nullptr;
  if (results.size() > 2) return nullptr;
  for (const ptx::Operand& result : results) decoder.add_result(result, Type::pred);
  return scalar(decoder, take_comparison(decoder, type));
}

Handler decode_set(Decoder& decoder) {
  const Type result = decoder.take_type(), type = decoder.take_type();
  decoder.add_result(decoder.operand(0), result);
  const GeneralComparison comparison = take_comparison(decoder, type);
  const std::uint64_t truth =
      ptx::is_float(result) ? format_of(result).bits_of(1) : low_bits(is_packed(type) ? 16 : 32);
  return scalar(decoder, [=](const Values& in) {
    const Results answers = comparison(in);
    return answers.first * truth | (is_packed(type) ? answers.second * truth << 16 : 0);
  });
}

Handler decode_slct(Decoder& decoder) {
  const Type type = decoder.take_type(), selector = decoder.take_type();
  const GeneralComparison not_negative{
      selector, GeneralComparison::greater | GeneralComparison::equal, decoder.take("ftz")};
  return scalar(decoder, {type, type, type, selector},
                [=](const Values& in) { return not_negative.holds(in[2], 0) ? in[0] : in[1]; });
}

Handler decode_testp(Decoder& decoder) {
  const auto test =
      decoder.take_one_of({"finite", "infinite", "number", "notanumber", "normal", "subnormal"});
  if (!test) return nullptr;
  const Type type = decoder.take_type();
  return scalar(decoder, {Type::pred, type}, [=, format = format_of(type)](const Values& in) {
    const std::uint64_t magnitude = in[0] & (format.sign() - 1), infinity = format.largest() + 1;
    const bool finite = magnitude < infinity, number = magnitude <= infinity;
    const bool subnormal = magnitude != 0 && magnitude < format.smallest_normal();
    const bool answers[] = {finite,  number && !finite,    number,
                            !number, finite && !subnormal, subnormal};
    return std::uint64_t{answers[*test]};
  });
}

}  // namespace

void add_general_comparisons(InstructionSet& set) {
  set.add("setp", decode_general_setp);
  set.add("set", decode_set);
  set.add("slct", decode_slct);
  set.add("testp", decode_testp);
}

}  // namespace warpbook::sim
