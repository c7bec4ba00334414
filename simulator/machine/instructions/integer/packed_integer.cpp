// SIMD within a register: the video instructions, and arithmetic on s16x2 and u16x2.
#include <algorithm>

#include "machine/instructions/families.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;
using ElementOperation = std::int64_t (*)(std::int64_t a, std::int64_t b);

std::int64_t element_sum(std::int64_t a, std::int64_t b) { return a + b; }
std::int64_t element_difference(std::int64_t a, std::int64_t b) { return a - b; }
std::int64_t element_distance(std::int64_t a, std::int64_t b) { return a > b ? a - b : b - a; }
std::int64_t element_min(std::int64_t a, std::int64_t b) { return std::min(a, b); }
std::int64_t element_max(std::int64_t a, std::int64_t b) { return std::max(a, b); }
std::int64_t element_mean(std::int64_t a, std::int64_t b) { return (a + b + (a + b >= 0)) >> 1; }

struct Elementwise {
  ElementOperation operation;
  unsigned bits;
  bool result_signed, a_signed, b_signed;
  bool saturates = false, rectifies = false;
  bool accumulates = false;  // The results are added to the third source instead of being packed.

  Results operator()(const Values& in) const {
    std::uint64_t result = in[2];
    for (unsigned shift = 0; shift < 32; shift += bits) {
      std::int64_t value =
          operation(static_cast<std::int64_t>(extended(in[0] >> shift, bits, a_signed)),
                    static_cast<std::int64_t>(extended(in[1] >> shift, bits, b_signed)));
      if (rectifies && value < 0) value = 0;
      const std::uint64_t element = saturates ? clamped(value, bits, result_signed) : value;
      result += accumulates ? element : (element & low_bits(bits)) << shift;
    }
    return result;
  }
};

// The opcode ends in the number of elements.
Handler video(Decoder& decoder, ElementOperation operation, bool names_result_type) {
  const std::string_view opcode = decoder.statement.opcode;
  const unsigned bits = opcode.substr(0, opcode.find('.')).ends_with('2') ? 16 : 8;
  const auto take_sign = [&] { return ptx::is_signed(decoder.take_type()); };
  Elementwise form{operation, bits, names_result_type && take_sign(), take_sign(), take_sign()};
  form.saturates = decoder.take("sat");
  form.accumulates = decoder.take("add");
  if (form.accumulates) return scalar(decoder, {Type::b32, Type::b32, Type::b32, Type::b32}, form);
  decoder.operand(3);  // Nothing of it is kept, and the toolkit passes an unassigned register.
  return scalar(decoder, {Type::b32, Type::b32, Type::b32}, form);
}

template <ElementOperation kOperation>
Handler decode_video(Decoder& decoder) {
  return video(decoder, kOperation, true);
}

template <class Test>
std::int64_t element_test(std::int64_t a, std::int64_t b) {
  return Test{}(a, b) ? 1 : 0;
}

Handler decode_vset(Decoder& decoder) {
  constexpr ElementOperation kTests[] = {
      element_test<std::equal_to<>>, element_test<std::not_equal_to<>>,
      element_test<std::less<>>,     element_test<std::less_equal<>>,
      element_test<std::greater<>>,  element_test<std::greater_equal<>>};
  const auto test = decoder.take_one_of({"eq", "ne", "lt", "le", "gt", "ge"});
  return test ? video(decoder, kTests[*test], false) : nullptr;
}

Handler packed_or_rectified(Decoder& decoder, ElementOperation operation) {
  const bool rectifies = decoder.take("relu");
  const auto type = decoder.take_one_of({"u16x2", "s16x2"});
  if (!type && !(rectifies && decoder.take("s32"))) return nullptr;
  const bool is_signed = type != 0;
  Elementwise form{operation, type ? 16U : 32U, is_signed, is_signed, is_signed};
  form.rectifies = rectifies;
  return scalar(decoder, {Type::b32, Type::b32, Type::b32}, form);
}

}  // namespace

void add_packed_integer_instructions(InstructionSet& set) {
  set.add("add", [](Decoder& decoder) { return packed_or_rectified(decoder, element_sum); });
  set.add("min", [](Decoder& decoder) { return packed_or_rectified(decoder, element_min); });
  set.add("max", [](Decoder& decoder) { return packed_or_rectified(decoder, element_max); });
  const auto add_video = [&set](std::string_view pairs, std::string_view quads, Decode decode) {
    set.add(pairs, decode);
    set.add(quads, decode);
  };
  add_video("vadd2", "vadd4", decode_video<element_sum>);
  add_video("vsub2", "vsub4", decode_video<element_difference>);
  add_video("vavrg2", "vavrg4", decode_video<element_mean>);
  add_video("vabsdiff2", "vabsdiff4", decode_video<element_distance>);
  add_video("vmin2", "vmin4", decode_video<element_min>);
  add_video("vmax2", "vmax4", decode_video<element_max>);
  add_video("vset2", "vset4", decode_vset);
}

}  // namespace warpbook::sim
