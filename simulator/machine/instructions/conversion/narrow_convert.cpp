// Conversions that saturate integers, or that involve a floating-point type narrower than f32.
#include <algorithm>
#include <bit>

#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/lanewise.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

constexpr unsigned kTf32UnusedBits = 13;

FloatFormat element_format(Type type) {
  if (type == Type::e4m3x2) return {4, 3, false};
  return type == Type::e5m2x2 ? FloatFormat{5, 2} : format_of(type);
}

bool is_narrow_float(Type type) { return ptx::is_float(type) && type < Type::f32; }
bool holds_two(Type type) {
  return is_packed(type) || type == Type::e4m3x2 || type == Type::e5m2x2;
}

double rounded_to_integer(double value, Rounding rounding) {
  if (rounding == Rounding::nearest_even) return __builtin_nearbyint(value);
  if (rounding == Rounding::toward_zero) return __builtin_trunc(value);
  return rounding == Rounding::down ? __builtin_floor(value) : __builtin_ceil(value);
}

struct NarrowConversion {
  Type to, from;
  FloatFormat to_format = element_format(to), from_format = element_format(from);
  Rounding rounding = Rounding::nearest_even;
  bool integral = false, flushes = false, saturates = false, rectifies = false, finite = false;

  [[nodiscard]] double read(std::uint64_t bits) const {
    if (ptx::is_float(from)) {
      const bool flushed = flushes && from == Type::f32 && to != Type::f16;
      return from_format.value_of(flushed ? from_format.flushed(bits) : bits);
    }
    const Integer value = integer_of(bits, from), low = value & 0xFFFF'FFFF;
    return sticky_sum(static_cast<double>(value - low), static_cast<double>(low));
  }

  [[nodiscard]] std::uint64_t as_integer(double value) const {
    const unsigned bits = 8 * ptx::size_of(to);
    if (value != value) return bits == 64 ? std::uint64_t{1} << 63 : 0;
    const auto whole = static_cast<Integer>(std::clamp(value, -0x1p64, 0x1p64));
    return clamped(whole, bits, ptx::is_signed(to));
  }

  [[nodiscard]] std::uint64_t as_float(double value) const {
    if (to == Type::f64) return std::bit_cast<std::uint64_t>(value);
    if (from == Type::f64 && value != value) {  // It keeps its sign and the top of its payload.
      const auto bits = std::bit_cast<std::uint64_t>(value);
      return (bits >> 63 != 0 ? to_format.sign() : 0) | (to_format.largest() + 1) |
             to_format.smallest_normal() / 2 | bits << 12 >> (64 - to_format.fraction_bits);
    }
    std::uint64_t bits = to_format.bits_of(value, rounding);
    if (finite && value == value && (bits & ~to_format.sign()) > to_format.largest()) --bits;
    if (flushes && to == Type::f32) bits = to_format.flushed(bits);
    return to == Type::tf32 ? bits << kTf32UnusedBits : bits;
  }

  [[nodiscard]] std::uint64_t convert(std::uint64_t bits) const {
    double value = read(bits);
    // These two only move bits, so a NaN stays as it is.
    if (value != value && from == Type::bf16 && to == Type::f32 && !flushes) return bits << 16;
    if (value != value && rounding == Rounding::nearest_away) {
      return bits & ~low_bits(kTf32UnusedBits);
    }
    if (integral) value = rounded_to_integer(value, rounding);
    if (!ptx::is_float(to)) return as_integer(value);
    if (saturates) value = saturated(value);
    return as_float(rectifies ? rectified(value) : value);
  }
};

std::uint32_t rounded_to_bf16(std::uint32_t bits) {
  const std::uint32_t rounded = (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
  return (bits & 0x7FFF'FFFF) > 0x7F80'0000 ? 0x7FFF : rounded;
}

// Kernels for machine learning do these for every element.
Handler plain_bf16_conversion(Decoder& decoder) {
  const std::string_view opcode = decoder.statement.opcode;
  if (opcode == "cvt.f32.bf16") {
    decoder.add_operands({Type::f32, Type::bf16});
    return handler_for([](std::uint32_t bits) { return bits << 16; });
  }
  if (opcode == "cvt.rn.bf16.f32" && decoder.take("rn")) {
    decoder.add_operands({Type::bf16, Type::f32});
    return handler_for([](std::uint32_t bits) { return rounded_to_bf16(bits); });
  }
  if (opcode != "cvt.rn.bf16x2.f32" || !decoder.take("rn")) return nullptr;
  decoder.add_operands({Type::bf16x2, Type::f32, Type::f32});
  return handler_for([](std::uint32_t high, std::uint32_t low) {
    return rounded_to_bf16(high) << 16 | rounded_to_bf16(low);
  });
}

Handler narrow_conversion(Decoder& decoder, Type to, Type from) {
  if (const Handler plain = plain_bf16_conversion(decoder)) return plain;
  NarrowConversion conversion{to, from};
  auto rounding = decoder.take_one_of({"rni", "rzi", "rmi", "rpi"});
  conversion.integral = rounding.has_value();
  if (!rounding) rounding = decoder.take_one_of({"rn", "rz", "rm", "rp", "rna"});
  conversion.rounding = static_cast<Rounding>(rounding.value_or(0));
  conversion.flushes = decoder.take("ftz");
  conversion.saturates = decoder.take("sat");
  conversion.rectifies = decoder.take("relu");
  conversion.finite = decoder.take("satfinite");
  const auto convert = [conversion](const Values& in) {
    if (!holds_two(conversion.to)) return conversion.convert(in[0]);
    const bool from_pair = holds_two(conversion.from);
    const std::uint64_t high = from_pair ? in[0] >> conversion.from_format.bits() : in[0];
    return conversion.convert(high) << conversion.to_format.bits() |
           conversion.convert(from_pair ? in[0] : in[1]);
  };
  if (holds_two(to) && !holds_two(from)) return scalar(decoder, {to, from, from}, convert);
  return scalar(decoder, {to, from}, convert);
}

// cvt.pack: two saturated integers go below what is left of the third source.
Handler decode_pack(Decoder& decoder) {
  const auto kind = decoder.take_one_of({"u2", "s2", "u4", "s4", "u8", "s8", "u16", "s16"});
  if (!kind || !decoder.take("sat") || !decoder.take("s32")) return nullptr;
  const auto pack = [bits = 2U << (*kind / 2), is_signed = *kind % 2 != 0](const Values& in) {
    const auto field = [&](std::uint64_t source) {
      return clamped(integer_of(source, Type::s32), bits, is_signed) & low_bits(bits);
    };
    return (in[2] << bits | field(in[0])) << bits | field(in[1]);
  };
  if (!decoder.take("b32")) return scalar(decoder, {Type::b32, Type::s32, Type::s32}, pack);
  return scalar(decoder, {Type::b32, Type::s32, Type::s32, Type::b32}, pack);
}

Handler decode_narrow_cvt(Decoder& decoder) {
  if (decoder.take("pack")) return decode_pack(decoder);
  const Type to = decoder.take_type(), from = decoder.take_type();
  if (is_narrow_float(to) || is_narrow_float(from)) return narrow_conversion(decoder, to, from);
  if (ptx::is_float(to) || ptx::is_float(from) || !decoder.take("sat")) return nullptr;
  return scalar(decoder, {to, from}, [=](const Values& in) {
    return clamped(integer_of(in[0], from), 8 * ptx::size_of(to), ptx::is_signed(to));
  });
}

}  // namespace

void add_narrow_conversions(InstructionSet& set) { set.add("cvt", decode_narrow_cvt); }

}  // namespace warpbook::sim
