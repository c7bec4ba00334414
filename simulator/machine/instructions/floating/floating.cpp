#include <bit>
#include <functional>

#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/floating/float_modifiers.hpp"
#include "machine/instructions/lanewise.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

// The builtins spare the build <cmath>.
float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }
float root(float a) { return __builtin_sqrtf(a); }
double root(double a) { return __builtin_sqrt(a); }

// Approximate instructions are computed exactly, which is within their stated error.
template <class Choose>
Handler decode_float(Decoder& decoder, Choose choose) {
  const Type type = decoder.take_type();
  const Handler handler = with_float(type, choose);
  if (!handler) return nullptr;
  decoder.take_one_of({"approx", "full"});
  if (decoder.take("ftz") && type == Type::f32) {
    decoder.filter_sources(flush_subnormals());
    decoder.filter_result(flush_subnormals());
  }
  if (decoder.take("sat")) decoder.filter_result(saturate(type));
  return take_rounding(decoder, handler);
}

template <class Operation>
Decode unary(Operation = {}) {
  return [](Decoder& decoder) {
    return decode_float(decoder, [&]<class T>(T) {
      return lanewise(decoder, [](T a) { return canonical(static_cast<T>(Operation{}(a))); });
    });
  };
}

template <class Operation>
Decode binary(Operation = {}) {
  return [](Decoder& decoder) {
    return decode_float(decoder, [&]<class T>(T) {
      return lanewise(decoder, [](T a, T b) { return canonical(Operation{}(a, b)); });
    });
  };
}

Handler decode_fma(Decoder& decoder) {
  return decode_float(decoder, [&]<class T>(T) {
    return lanewise(decoder, [](T a, T b, T c) { return canonical(fused(a, b, c)); });
  });
}

// With .ftz, a product is flushed if it is tiny before it is rounded as a subnormal.
float unless_tiny(float result, float doubled) {
  return __builtin_fabsf(doubled) < 0x1p-125F ? __builtin_copysignf(0, result) : canonical(result);
}

template <bool kAdds>
Handler decode_flushing_product(Decoder& decoder) {
  if (decoder.statement.opcode.find(".ftz") == std::string_view::npos) return nullptr;
  return decode_float(decoder, [&](auto) {
    if constexpr (kAdds) {
      return lanewise(decoder, [](float a, float b, float c) {
        return unless_tiny(fused(a, b, c), fused(2 * a, b, 2 * c));
      });
    } else {
      return lanewise(decoder, [](float a, float b) { return unless_tiny(a * b, 2 * a * b); });
    }
  });
}

// It multiplies by a reciprocal, which is flushed to zero for the largest divisors.
Handler decode_approximate_div(Decoder& decoder) {
  if (!decoder.take("approx")) return nullptr;
  return decode_float(decoder, [&](auto) {
    return lanewise(decoder, [](float a, float b) {
      return canonical(__builtin_fabsf(b) > 0x1p126F ? a * __builtin_copysignf(0, b) : a / b);
    });
  });
}

// rcp and rsqrt with .approx.ftz.f64 use only the upper word, of the source and of the result.
template <bool kRoot>
Handler decode_coarse_reciprocal(Decoder& decoder) {
  if (!decoder.take("approx") || !decoder.take("ftz") || !decoder.take("f64")) return nullptr;
  return scalar(decoder, {Type::f64, Type::f64}, [](const Values& in) {
    const FloatFormat format = format_of(Type::f64);
    const double a = format.value_of(format.flushed(in[0] & ~low_bits(32)));
    const double result = 1 / (kRoot ? root(a) : a);
    const auto bits =
        result == result ? std::bit_cast<std::uint64_t>(result) : format.canonical_nan();
    return format.flushed(bits & ~low_bits(32));
  });
}

Handler decode_copysign(Decoder& decoder) {
  const Type type = decoder.take_type();
  if (type != Type::f32 && type != Type::f64) return nullptr;
  decoder.add_operands({type, type, type});
  return with_register(type == Type::f32 ? Type::b32 : Type::b64, []<class T>(T) {
    return handler_for([](T sign, T magnitude) {
      constexpr T kMagnitude = ~T{0} >> 1;
      return (sign & ~kMagnitude) | (magnitude & kMagnitude);
    });
  });
}

}  // namespace

void add_float_instructions(InstructionSet& set) {
  set.add("add", binary<std::plus<>>());
  set.add("sub", binary<std::minus<>>());
  set.add("mul", decode_flushing_product<false>);
  set.add("mul", binary<std::multiplies<>>());
  set.add("div", decode_approximate_div);
  set.add("div", binary<std::divides<>>());
  set.add("min", binary([](auto a, auto b) { return extreme(false, a, b); }));
  set.add("max", binary([](auto a, auto b) { return extreme(true, a, b); }));
  set.add("fma", decode_flushing_product<true>);
  set.add("fma", decode_fma);
  set.add("mad", decode_fma);
  set.add("copysign", decode_copysign);
  set.add("neg", unary<std::negate<>>());
  set.add("abs", unary([](auto a) { return __builtin_fabs(a); }));
  set.add("rcp", decode_coarse_reciprocal<false>);
  set.add("rsqrt", decode_coarse_reciprocal<true>);
  set.add("rcp", unary([](auto a) { return 1 / a; }));
  set.add("sqrt", unary([](auto a) { return root(a); }));
  set.add("rsqrt", unary([](double a) { return 1 / root(a); }));
  set.add("sin", unary([](double a) { return __builtin_sin(a); }));
  set.add("cos", unary([](double a) { return __builtin_cos(a); }));
  set.add("tanh", unary([](double a) { return __builtin_tanh(a); }));
  set.add("ex2", unary([](double a) { return __builtin_exp2(a); }));
  set.add("lg2", unary([](double a) { return __builtin_log2(a); }));
}

}  // namespace warpbook::sim
