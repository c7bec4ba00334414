#include <functional>

#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_modifiers.hpp"
#include "machine/instructions/lanewise.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

// Every comparison is one of these, perhaps with its operands swapped or its answer inverted.
enum class Relation : std::uint8_t { equal, less, less_or_equal, ordered_unequal, ordered };

struct Comparison {
  std::string_view name;
  Relation relation;
  bool swapped, inverted;
};

constexpr Comparison kComparisons[] = {
    {"eq", Relation::equal, false, false},
    {"neu", Relation::equal, false, true},
    {"ne", Relation::ordered_unequal, false, false},
    {"equ", Relation::ordered_unequal, false, true},
    {"lt", Relation::less, false, false},
    {"geu", Relation::less, false, true},
    {"gt", Relation::less, true, false},
    {"leu", Relation::less, true, true},
    {"le", Relation::less_or_equal, false, false},
    {"gtu", Relation::less_or_equal, false, true},
    {"ge", Relation::less_or_equal, true, false},
    {"ltu", Relation::less_or_equal, true, true},
    {"lo", Relation::less, false, false},
    {"hs", Relation::less, false, true},
    {"hi", Relation::less, true, false},
    {"ls", Relation::less, true, true},
    {"num", Relation::ordered, false, false},
    {"nan", Relation::ordered, false, true},
};

// The immediate is all ones if the answer is inverted.
template <class T, class Test>
void compare(Execution& execution, const Instruction& instruction) {
  const Source<T> a(execution, instruction.operands[1]), b(execution, instruction.operands[2]);
  const LaneMask holds = lanes_where([=](unsigned lane) { return Test{}(a[lane], b[lane]); });
  execution.assign_predicate(instruction.operands[0],
                             holds ^ static_cast<LaneMask>(instruction.immediate));
}

struct OrderedUnequal {
  bool operator()(double a, double b) const { return __builtin_islessgreater(a, b); }
};

struct Ordered {
  bool operator()(double a, double b) const { return !__builtin_isunordered(a, b); }
};

template <class T>
Handler compare_handler(Relation relation) {
  if (relation == Relation::equal) return compare<T, std::equal_to<>>;
  if (relation == Relation::less) return compare<T, std::less<>>;
  if (relation == Relation::less_or_equal) return compare<T, std::less_equal<>>;
  if constexpr (std::is_floating_point_v<T>) {
    return relation == Relation::ordered ? compare<T, Ordered> : compare<T, OrderedUnequal>;
  } else {
    return relation == Relation::ordered ? nullptr : compare<T, std::not_equal_to<>>;
  }
}

Handler decode_setp(Decoder& decoder) {
  for (const Comparison& comparison : kComparisons) {
    if (!decoder.take(comparison.name)) continue;
    const Type type = decoder.take_type();
    decoder.add_result(decoder.operand(0), Type::pred);
    decoder.add_source(decoder.operand(comparison.swapped ? 2 : 1), type);
    decoder.add_source(decoder.operand(comparison.swapped ? 1 : 2), type);
    if (type == Type::f32 && decoder.take("ftz")) decoder.filter_sources(flush_subnormals());
    decoder.instruction.landmark =
        ptx::is_float(type) ? Landmark::float_comparison : Landmark::comparison;
    decoder.instruction.immediate = comparison.inverted ? kAllLanes : 0;
    const auto choose = [&]<class T>(T) { return compare_handler<T>(comparison.relation); };
    return ptx::is_float(type) ? with_float(type, choose) : with_integer(type, choose);
  }
  return nullptr;
}

}  // namespace

void add_compare_instructions(InstructionSet& set) { set.add("setp", decode_setp); }

}  // namespace warpbook::sim
