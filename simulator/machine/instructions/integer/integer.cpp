#include <algorithm>
#include <functional>

#include "machine/instructions/families.hpp"
#include "machine/instructions/lanewise.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

template <class T>
using Unsigned = std::make_unsigned_t<T>;

// Twice as wide, with the same sign.
template <class T>
using Wide = std::conditional_t<
    sizeof(T) == 8, std::conditional_t<std::is_signed_v<T>, __int128_t, __uint128_t>,
    std::conditional_t<sizeof(T) == 4,
                       std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>,
                       std::conditional_t<std::is_signed_v<T>, std::int32_t, std::uint32_t>>>;

template <class T>
Unsigned<T> high_product(T a, T b) {
  return static_cast<Unsigned<T>>(Wide<T>{a} * Wide<T>{b} >> (8 * sizeof(T)));
}

template <class T>
T negated(T a) {
  return static_cast<T>(0U - static_cast<Unsigned<T>>(a));
}

template <class T>
bool is_minus_one(T a) {
  return std::is_signed_v<T> && a == static_cast<T>(-1);
}

template <class Operation>
Handler decode_wrapping(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    const Handler handler = lanewise(decoder, [](T a, T b) -> T { return Operation{}(a, b); });
    if (sizeof(T) == 8 && std::is_same_v<Operation, std::plus<>>) {
      decoder.instruction.idiom = Idiom::sum;
    }
    return handler;
  });
}

Handler decode_mul(Decoder& decoder) {
  if (decoder.take("lo")) return decode_wrapping<std::multiplies<>>(decoder);
  return with_integer(decoder.take_type(), [&]<class T>(T) -> Handler {
    if (decoder.take("hi")) return lanewise(decoder, [](T a, T b) { return high_product(a, b); });
    if constexpr (sizeof(T) < 8) {
      if (decoder.take("wide")) {
        return lanewise(decoder, [](T a, T b) { return Wide<T>{a} * Wide<T>{b}; });
      }
    }
    return nullptr;
  });
}

Handler decode_mad(Decoder& decoder) {
  const Type type = decoder.take_type();
  if (decoder.take("lo")) {
    return with_register(type, [&]<class T>(T) {
      return lanewise(decoder, [](T a, T b, T c) { return a * b + c; });
    });
  }
  return with_integer(type, [&]<class T>(T) -> Handler {
    if (decoder.take("hi")) {
      return lanewise(decoder, [](T a, T b, Unsigned<T> c) -> T { return high_product(a, b) + c; });
    }
    if constexpr (sizeof(T) < 8) {
      using Sum = Unsigned<Wide<T>>;
      if (decoder.take("wide")) {
        return lanewise(
            decoder, [](T a, T b, Sum c) { return static_cast<Sum>(Wide<T>{a} * Wide<T>{b}) + c; });
      }
    }
    return nullptr;
  });
}

// Doubles hold a quotient of words closely enough, and unlike integers they divide as vectors.
template <class T>
T quotient(T a, T b) {
  const T divisor = b == 0 || is_minus_one(b) ? 1 : b;
  if constexpr (sizeof(T) == 4) return static_cast<T>(static_cast<double>(a) / divisor);
  return a / divisor;
}

// A -G build leaves `n / 2` as a division. The immediate is the divisor's logarithm.
void divide_by_power_of_two(Execution& execution, const Instruction& instruction) {
  const auto* in = execution.row<std::int32_t>(instruction.operands[1]);
  const auto count = static_cast<unsigned>(instruction.immediate);
  const std::int32_t towards_zero = (1 << count) - 1;
  execution.assign<std::int32_t>(instruction.operands[0], [=](unsigned lane) {
    return (in[lane] + (in[lane] < 0 ? towards_zero : 0)) >> count;
  });
}

// PTX leaves division by zero open. GPUs give all ones.
Handler decode_div(Decoder& decoder) {
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    const Handler general = lanewise(decoder, [](T a, T b) -> T {
      const T usual = quotient(a, b);
      return (is_minus_one(b) ? negated(usual) : usual) | -T{b == 0};
    });
    const ptx::Operand& divisor = decoder.operand(2);
    decoder.instruction.immediate = std::countr_zero(divisor.value);
    const bool shifts = std::is_same_v<T, std::int32_t> &&
                        divisor.kind == ptx::Operand::Kind::integer &&
                        std::has_single_bit(divisor.value) && divisor.value <= 1U << 30;
    return shifts ? divide_by_power_of_two : general;
  });
}

Handler decode_rem(Decoder& decoder) {
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a, T b) -> T {
      return (a - quotient(a, b) * (is_minus_one(b) ? 1 : b)) | -T{b == 0};
    });
  });
}

Handler decode_neg(Decoder& decoder) {
  return with_register(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a) { return negated(a); });
  });
}

Handler decode_abs(Decoder& decoder) {
  return with_bits(decoder.take_type(), [&]<class Bits>(Bits) {
    return lanewise(decoder, [](std::make_signed_t<Bits> a) { return a < 0 ? negated(a) : a; });
  });
}

template <bool kMax>
Handler decode_min_max(Decoder& decoder) {
  return with_integer(decoder.take_type(), [&]<class T>(T) {
    return lanewise(decoder, [](T a, T b) { return kMax ? std::max(a, b) : std::min(a, b); });
  });
}

}  // namespace

void add_integer_instructions(InstructionSet& set) {
  set.add("add", decode_wrapping<std::plus<>>);
  set.add("sub", decode_wrapping<std::minus<>>);
  set.add("mul", decode_mul);
  set.add("mad", decode_mad);
  set.add("div", decode_div);
  set.add("rem", decode_rem);
  set.add("neg", decode_neg);
  set.add("abs", decode_abs);
  set.add("min", decode_min_max<false>);
  set.add("max", decode_min_max<true>);
}

}  // namespace warpbook::sim
