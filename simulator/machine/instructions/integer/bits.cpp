#include <algorithm>
#include <bit>
#include <functional>

#include "machine/instructions/families.hpp"
#include "machine/instructions/lanewise.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;
using std::uint32_t;
using std::uint64_t;

template <class T>
constexpr uint32_t kBits = 8 * sizeof(T);

// A predicate is one word for the whole warp, so logic on it takes one operation.
template <class Operation, std::size_t kSources>
Handler on_predicates(Decoder& decoder) {
  decoder.add_result(decoder.operand(0), Type::pred);
  for (std::size_t i = 1; i <= kSources; ++i) decoder.add_source(decoder.operand(i), Type::pred);
  return [](Execution& execution, const Instruction& instruction) {
    const std::vector<Operand>& operands = instruction.operands;
    execution.assign_predicate(operands[0], Operation{}(execution.predicate(operands[1]),
                                                        execution.predicate(operands[kSources])));
  };
}

template <class Operation>
Handler decode_logic(Decoder& decoder) {
  const Type type = decoder.take_type();
  if (type == Type::pred) return on_predicates<Operation, 2>(decoder);
  return with_register(type, [&]<class T>(T) {
    return lanewise(decoder, [](T a, T b) { return Operation{}(a, b); });
  });
}

Handler decode_and(Decoder& decoder) {
  const Handler handler = decode_logic<std::bit_and<>>(decoder);
  // nvcc writes the mask that keeps the rest of a word as a negative number.
  const ptx::Operand& mask = decoder.operand(2);
  if (mask.kind == ptx::Operand::Kind::integer && static_cast<std::int64_t>(mask.value) < -1) {
    decoder.instruction.flow = Flow::clear;
  }
  return handler;
}

Handler decode_not(Decoder& decoder) {
  const Type type = decoder.take_type();
  if (type == Type::pred) {
    decoder.instruction.idiom = Idiom::negation;
    return on_predicates<decltype([](LaneMask a, LaneMask) { return ~a; }), 1>(decoder);
  }
  return with_register(type, [&]<class T>(T) { return lanewise(decoder, [](T a) { return ~a; }); });
}

// Nearly every index is scaled like this, and one count for all lanes is far quicker.
template <class T>
void shift_left_by_literal(Execution& execution, const Instruction& instruction) {
  const T* in = execution.row<T>(instruction.operands[1]);
  const auto count = static_cast<unsigned>(instruction.immediate);
  execution.assign<T>(instruction.operands[0], [=](unsigned lane) { return in[lane] << count; });
}

Handler decode_shl(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    const Handler general = lanewise(
        decoder, [](T a, uint32_t n) -> T { return (a << (T{n} % kBits<T>)) & -T{n < kBits<T>}; });
    const ptx::Operand& count = decoder.operand(2);
    decoder.instruction.immediate = count.value;
    const bool is_small_literal =
        count.kind == ptx::Operand::Kind::integer && count.value < kBits<T>;
    if (is_small_literal && sizeof(T) == 8) decoder.instruction.idiom = Idiom::scaling;
    return is_small_literal ? shift_left_by_literal<T> : general;
  });
}

Handler decode_shr(Decoder& decoder) {
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a, uint32_t n) -> T {
      const T shifted = a >> std::min(n, kBits<T> - 1);
      return std::is_signed_v<T> || n < kBits<T> ? shifted : 0;
    });
  });
}

template <bool kLeft, bool kClamp>
Handler funnel_shift(Decoder& decoder) {
  return lanewise(decoder, [](uint32_t low, uint32_t high, uint32_t n) {
    const uint64_t both = uint64_t{high} << 32 | low;
    const uint32_t count = kClamp ? std::min(n, 32U) : n % 32;
    return static_cast<uint32_t>(kLeft ? both << count >> 32 : both >> count);
  });
}

Handler decode_shf(Decoder& decoder) {
  const auto left = decoder.take_one_of({"r", "l"}), clamp = decoder.take_one_of({"wrap", "clamp"});
  if (!left || !clamp || !decoder.take("b32")) return nullptr;
  if (*left) return *clamp ? funnel_shift<true, true>(decoder) : funnel_shift<true, false>(decoder);
  return *clamp ? funnel_shift<false, true>(decoder) : funnel_shift<false, false>(decoder);
}

Handler decode_popc(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a) -> uint32_t { return std::popcount(a); });
  });
}

Handler decode_clz(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a) -> uint32_t { return std::countl_zero(a); });
  });
}

Handler decode_bfind(Decoder& decoder) {
  const bool as_shift = decoder.take("shiftamt");
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    static constexpr auto kLeadingBits = [](T a) -> uint32_t {
      const bool negative = std::is_signed_v<T> && a >> (kBits<T> - 1) != 0;
      return std::countl_zero(static_cast<std::make_unsigned_t<T>>(negative ? ~a : a));
    };
    if (!as_shift) return lanewise(decoder, [](T a) { return kBits<T> - 1 - kLeadingBits(a); });
    return lanewise(decoder,
                    [](T a) { return kLeadingBits(a) == kBits<T> ? ~0U : kLeadingBits(a); });
  });
}

Handler decode_brev(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a) {
      uint64_t bits = __builtin_bswap64(a);
      bits = (bits & 0x0F0F'0F0F'0F0F'0F0F) << 4 | (bits >> 4 & 0x0F0F'0F0F'0F0F'0F0F);
      bits = (bits & 0x3333'3333'3333'3333) << 2 | (bits >> 2 & 0x3333'3333'3333'3333);
      bits = (bits & 0x5555'5555'5555'5555) << 1 | (bits >> 1 & 0x5555'5555'5555'5555);
      return static_cast<T>(bits >> (64 - kBits<T>));
    });
  });
}

Handler decode_bfe(Decoder& decoder) {
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a, std::uint8_t position, std::uint8_t length) -> T {
      if (length == 0 || (!std::is_signed_v<T> && position >= kBits<T>)) return 0;
      const uint64_t field = a >> std::min<uint32_t>(position, kBits<T> - 1);
      const bool negative = std::is_signed_v<T> && (field >> std::min(length - 1, 63) & 1) != 0;
      return static_cast<T>(negative ? field | ~low_bits(length) : field & low_bits(length));
    });
  });
}

Handler decode_bfi(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T field, T into, std::uint8_t position, std::uint8_t length) -> T {
      if (position >= kBits<T>) return into;
      const auto mask = static_cast<T>(low_bits(length) << position);
      return (into & ~mask) | (field << position & mask);
    });
  });
}

template <bool kClamp>
Handler bit_mask(Decoder& decoder) {
  return lanewise(decoder, [](uint32_t position, uint32_t width) {
    const auto limit = [](uint32_t n) { return kClamp ? std::min(n, 32U) : n % 32; };
    return static_cast<uint32_t>(low_bits(limit(width)) << limit(position));
  });
}

Handler decode_bmsk(Decoder& decoder) {
  const auto clamp = decoder.take_one_of({"wrap", "clamp"});
  if (!clamp || !decoder.take("b32")) return nullptr;
  return *clamp ? bit_mask<true>(decoder) : bit_mask<false>(decoder);
}

uint32_t permute(uint32_t low, uint32_t high, uint32_t selectors) {
  const uint64_t bytes = uint64_t{high} << 32 | low;
  uint32_t result = 0;
  for (unsigned i = 0; i < 4; ++i, selectors >>= 4) {
    uint32_t byte = bytes >> (8 * (selectors & 7)) & 0xFF;
    if (selectors & 8) byte = byte >> 7 != 0 ? 0xFF : 0;
    result |= byte << (8 * i);
  }
  return result;
}

// Each mode of prmt has four fixed selectors.
Handler decode_prmt_mode(Decoder& decoder) {
  static constexpr std::uint16_t kSelectors[][4] = {
      {0x3210, 0x4321, 0x5432, 0x6543}, {0x5670, 0x6701, 0x7012, 0x0123},
      {0x0000, 0x1111, 0x2222, 0x3333}, {0x3210, 0x3211, 0x3222, 0x3333},
      {0x0000, 0x1110, 0x2210, 0x3210}, {0x1010, 0x3232, 0x1010, 0x3232}};
  const auto mode = decoder.take_one_of({"f4e", "b4e", "rc8", "ecl", "ecr", "rc16"});
  if (!mode) return nullptr;
  const Type type = decoder.take_type();
  return scalar(decoder, {type, type, type, type}, [row = kSelectors[*mode]](const Values& in) {
    return permute(in[0], in[1], row[in[2] % 4]);
  });
}

Handler decode_prmt(Decoder& decoder) {
  if (!decoder.take("b32")) return nullptr;
  return lanewise(decoder, [](uint32_t a, uint32_t b, uint32_t c) { return permute(a, b, c); });
}

}  // namespace

void add_bit_instructions(InstructionSet& set) {
  set.add("and", decode_and);
  set.add("or", decode_logic<std::bit_or<>>);
  set.add("xor", decode_logic<std::bit_xor<>>);
  set.add("not", decode_not);
  set.add("shl", decode_shl);
  set.add("shr", decode_shr);
  set.add("shf", decode_shf);
  set.add("popc", decode_popc);
  set.add("clz", decode_clz);
  set.add("bfind", decode_bfind);
  set.add("brev", decode_brev);
  set.add("bfe", decode_bfe);
  set.add("bfi", decode_bfi);
  set.add("bmsk", decode_bmsk);
  set.add("prmt", decode_prmt_mode);
  set.add("prmt", decode_prmt);
}

}  // namespace warpbook::sim
