#include <limits>

#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_modifiers.hpp"
#include "machine/instructions/lanewise.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

template <class Choose>
Handler with_any_integer(Type type, Choose choose) {
  if (type == Type::s8) return choose(std::int8_t{});
  return type == Type::u8 ? choose(std::uint8_t{}) : with_integer(type, choose);
}

// Only the narrower of the two types decides the bits of the result.
Handler integer_to_integer(Type to, Type from) {
  const bool narrows = ptx::size_of(to) <= ptx::size_of(from);
  if (to == Type::u16 && from == Type::s8) return cast<std::uint16_t, std::int8_t>();
  return with_any_integer(narrows ? to : from, [&]<class Narrow>(Narrow) -> Handler {
    if constexpr (sizeof(Narrow) == 8) {
      return copy_handler(Width::doubleword);
    } else {
      if (ptx::size_of(to) == 8) return cast<std::uint64_t, Narrow>();
      if (ptx::size_of(from) == 8) return cast<Narrow, std::uint64_t>();
      return sizeof(Narrow) == 4 ? copy_handler(Width::word) : cast<std::uint32_t, Narrow>();
    }
  });
}

// Truncates and saturates. A NaN gives 0, or the top bit if either type has 64 bits.
template <class To, class From>
To to_integer(From a) {
  using Limits = std::numeric_limits<To>;
  if (__builtin_isnan(a)) {
    return sizeof(To) == 8 || sizeof(From) == 8 ? static_cast<To>(To{1} << (8 * sizeof(To) - 1))
                                                : 0;
  }
  if (a <= static_cast<From>(Limits::min())) return Limits::min();
  return a >= static_cast<From>(Limits::max()) ? Limits::max() : static_cast<To>(a);
}

// The handler for .rni, .rzi, .rmi or .rpi, by position in that list.
Handler round_to_integral(Type type, unsigned mode) {
  return with_float(type, [mode]<class T>(T) {
    const Handler modes[] = {
        handler_for([](T a) { return canonical(static_cast<T>(__builtin_nearbyint(a))); }),
        handler_for([](T a) { return canonical(static_cast<T>(__builtin_trunc(a))); }),
        handler_for([](T a) { return canonical(static_cast<T>(__builtin_floor(a))); }),
        handler_for([](T a) { return canonical(static_cast<T>(__builtin_ceil(a))); })};
    return modes[mode];
  });
}

Handler from_float(Decoder& decoder, Type to, Type from) {
  const auto integral = decoder.take_one_of({"rni", "rzi", "rmi", "rpi"});
  return with_float(from, [&]<class From>(From) {
    if (to == from) {
      return integral ? round_to_integral(from, *integral)
                      : handler_for([](From a) { return canonical(a); });
    }
    if (integral && *integral != 1) decoder.filter_sources(round_to_integral(from, *integral));
    if (ptx::is_float(to)) return with_float(to, []<class To>(To) { return cast<To, From>(); });
    decoder.take("sat");
    return with_any_integer(
        to, []<class To>(To) { return handler_for([](From a) { return to_integer<To>(a); }); });
  });
}

Handler integer_to_float(Type to, Type from) {
  return with_float(to, [from]<class To>(To) {
    return with_any_integer(from, []<class From>(From) { return cast<To, From>(); });
  });
}

Handler decode_cvt(Decoder& decoder) {
  const Type to = decoder.take_type(), from = decoder.take_type();
  decoder.add_operands({to, from});
  if (!ptx::is_float(to) && !ptx::is_float(from)) {
    const bool known = to != Type::pred && from != Type::pred && to != Type::b8 && from != Type::b8;
    if (ptx::size_of(to) == 8 && ptx::size_of(from) == 4) {
      decoder.instruction.idiom =
          ptx::is_signed(from) ? Idiom::signed_widening : Idiom::unsigned_widening;
    }
    return known ? integer_to_integer(to, from) : nullptr;
  }
  const bool flushes = decoder.take("ftz");
  if (flushes && from == Type::f32) decoder.filter_sources(flush_subnormals());
  const Handler handler =
      ptx::is_float(from) ? from_float(decoder, to, from) : integer_to_float(to, from);
  if (!handler) return nullptr;
  if (flushes && to == Type::f32) decoder.filter_result(flush_subnormals());
  if (decoder.take("sat")) decoder.filter_result(saturate(to));
  return take_rounding(decoder, handler);
}

}  // namespace

void add_convert_instructions(InstructionSet& set) { set.add("cvt", decode_cvt); }

}  // namespace warpbook::sim
