// Integer instructions that come from intrinsics and from arithmetic on wide numbers.
#include <algorithm>

#include "machine/decode/function_scope.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

enum class Sum : std::uint8_t { add, subtract, multiply_add };

// The product of two values of `bits` bits, from bit `shift` up.
Integer product_from(const Values& in, unsigned bits, bool is_signed, unsigned shift) {
  const auto factor = [&](std::uint64_t source) {
    return static_cast<__uint128_t>(extended(source, bits, is_signed));
  };
  return static_cast<Integer>(factor(in[0]) * factor(in[1])) >> shift;
}

// The forms of add, sub and mad that read the carry flag, write it (.cc), or both. A
// subtraction adds the complement, so its flag is the opposite of a borrow: 128-bit division
// depends on that.
Handler carry_chain(Decoder& decoder, Sum sum, bool reads_carry) {
  const bool writes_carry = decoder.take("cc");
  if (!reads_carry && !writes_carry) return nullptr;
  const Type type = decoder.take_type();
  const unsigned bits = 8 * ptx::size_of(type);
  const bool multiplies = sum == Sum::multiply_add;
  const unsigned shift = multiplies && decoder.take_one_of({"lo", "hi"}) == 1 ? bits : 0;
  const std::size_t sources = multiplies ? 3 : 2;
  decoder.add_result(decoder.operand(0), type);
  if (writes_carry) decoder.add_result(decoder.scope.carry());
  for (std::size_t i = 1; i <= sources; ++i) decoder.add_source(decoder.operand(i), type);
  if (reads_carry) decoder.add_source(decoder.scope.carry());
  return scalar(decoder, [=](const Values& in) {
    const Integer first = multiplies ? product_from(in, bits, ptx::is_signed(type), shift) : in[0];
    const bool subtracts = sum == Sum::subtract;
    const std::uint64_t second = subtracts ? ~in[1] & low_bits(bits) : in[sources - 1];
    const Integer total =
        (first & low_bits(bits)) + second + (reads_carry ? in[sources] : subtracts);
    return Results(static_cast<std::uint64_t>(total), total >> bits != 0 ? 1 : 0);
  });
}

template <Sum kSum, bool kReadsCarry>
Handler decode_carry(Decoder& decoder) {
  return carry_chain(decoder, kSum, kReadsCarry);
}

template <int kSign>
Handler decode_saturating(Decoder& decoder) {
  if (!decoder.take("sat") || !decoder.take("s32")) return nullptr;
  return scalar(decoder, {Type::s32, Type::s32, Type::s32}, [](const Values& in) {
    return clamped(integer_of(in[0], Type::s32) + kSign * integer_of(in[1], Type::s32), 32, true);
  });
}

// mul24, mad24 and mad.hi.sat.
Handler partial_product(Decoder& decoder, unsigned bits, bool adds, bool saturates) {
  const Type type = decoder.take_type();
  const unsigned shift = decoder.take_one_of({"lo", "hi"}) == 1 ? 2 * bits - 32 : 0;
  const auto compute = [=](const Values& in) {
    const Integer total =
        product_from(in, bits, ptx::is_signed(type), shift) + integer_of(in[2], type);
    return saturates ? clamped(total, 32, true) : static_cast<std::uint64_t>(total);
  };
  if (adds) return scalar(decoder, {type, type, type, type}, compute);
  return scalar(decoder, {type, type, type}, compute);
}

Handler decode_mul24(Decoder& decoder) { return partial_product(decoder, 24, false, false); }

Handler decode_mad24(Decoder& decoder) {
  return partial_product(decoder, 24, true, decoder.take("sat"));
}

Handler decode_saturating_mad(Decoder& decoder) {
  const bool is_mine = decoder.take("sat") && !decoder.take("f32");
  return is_mine ? partial_product(decoder, 32, true, true) : nullptr;
}

Handler decode_sad(Decoder& decoder) {
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type, type, type}, [type](const Values& in) {
    const Integer difference = integer_of(in[0], type) - integer_of(in[1], type);
    return static_cast<std::uint64_t>(difference < 0 ? -difference : difference) + in[2];
  });
}

// dp4a and dp2a: the first source has `terms` elements, and the second has bytes.
Handler dot_product(Decoder& decoder, unsigned terms) {
  const unsigned first_byte = terms == 2 && decoder.take_one_of({"lo", "hi"}) == 1 ? 2 : 0;
  const Type left = decoder.take_type(), right = decoder.take_type();
  return scalar(decoder, {Type::b32, left, right, Type::b32}, [=](const Values& in) {
    Integer total = in[2];
    for (unsigned i = 0, bits = 32 / terms; i < terms; ++i) {
      total += extended(in[0] >> (i * bits), bits, ptx::is_signed(left)) *
               extended(in[1] >> (8 * (first_byte + i)), 8, ptx::is_signed(right));
    }
    return static_cast<std::uint64_t>(total);
  });
}

Handler decode_szext(Decoder& decoder) {
  const bool clamps = decoder.take_one_of({"wrap", "clamp"}) == 1;
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type, Type::u32}, [=](const Values& in) {
    const auto bits =
        static_cast<unsigned>(clamps ? std::min<std::uint64_t>(in[1], 32) : in[1] % 32);
    return static_cast<std::uint64_t>(bits == 0 ? 0 : extended(in[0], bits, ptx::is_signed(type)));
  });
}

Handler decode_cnot(Decoder& decoder) {
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type},
                [type](const Values& in) -> std::uint64_t { return integer_of(in[0], type) == 0; });
}

// The last source is a truth table.
Handler decode_lop3(Decoder& decoder) {
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type, type, type, Type::u32}, [](const Values& in) {
    std::uint64_t result = 0;
    for (unsigned row = 0; row < 8; ++row) {
      if ((in[3] >> row & 1) == 0) continue;
      result |=
          (row & 4 ? in[0] : ~in[0]) & (row & 2 ? in[1] : ~in[1]) & (row & 1 ? in[2] : ~in[2]);
    }
    return result;
  });
}

// The position of the nth set bit of a mask, counted up or down from a base.
Handler decode_fns(Decoder& decoder) {
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type, Type::u32, Type::s32}, [](const Values& in) {
    const std::int64_t offset = static_cast<std::int32_t>(in[2]);
    std::int64_t left = offset < 0 ? -offset : offset;
    for (std::uint64_t position = in[1]; position < 32; position += offset < 0 ? -1 : 1) {
      if ((in[0] >> position & 1) != 0 && --left <= 0) return position;
      if (offset == 0) break;
    }
    return low_bits(32);
  });
}

}  // namespace

void add_integer_intrinsics(InstructionSet& set) {
  set.add("add", decode_carry<Sum::add, false>);
  set.add("addc", decode_carry<Sum::add, true>);
  set.add("sub", decode_carry<Sum::subtract, false>);
  set.add("subc", decode_carry<Sum::subtract, true>);
  set.add("mad", decode_carry<Sum::multiply_add, false>);
  set.add("madc", decode_carry<Sum::multiply_add, true>);
  set.add("add", decode_saturating<1>);
  set.add("sub", decode_saturating<-1>);
  set.add("mad", decode_saturating_mad);
  set.add("mul24", decode_mul24);
  set.add("mad24", decode_mad24);
  set.add("sad", decode_sad);
  set.add("dp2a", [](Decoder& decoder) { return dot_product(decoder, 2); });
  set.add("dp4a", [](Decoder& decoder) { return dot_product(decoder, 4); });
  set.add("szext", decode_szext);
  set.add("cnot", decode_cnot);
  set.add("lop3", decode_lop3);
  set.add("fns", decode_fns);
}

}  // namespace warpbook::sim
