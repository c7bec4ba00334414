// Arithmetic on f16 and bf16, alone or in pairs.
#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;
using HalfOperation = double (*)(double a, double b, double c);

Handler on_halves(Decoder& decoder, Type type, std::size_t sources, HalfOperation operation) {
  decoder.take_one_of({"rn", "approx"});
  const bool flushes = decoder.take("ftz"), saturates = decoder.take("sat");
  const bool rectifies = decoder.take("relu");
  decoder.add_result(decoder.operand(0), type);
  for (std::size_t i = 1; i <= sources; ++i) decoder.add_source(decoder.operand(i), type);
  const FloatFormat format = format_of(type);
  return scalar(decoder, [=](const Values& in) {
    std::uint64_t packed = 0;
    for (unsigned shift = 0; shift < 8 * ptx::size_of(type); shift += format.bits()) {
      double values[3] = {};
      for (std::size_t i = 0; i < sources; ++i) {
        values[i] = format.value_of(flushes ? format.flushed(in[i] >> shift) : in[i] >> shift);
      }
      double value = operation(values[0], values[1], values[2]);
      if (saturates) value = saturated(value);
      if (rectifies) value = rectified(value);
      // Doubling tells if the result is tiny before it is rounded as a subnormal.
      if (flushes && (format.bits_of(2 * value) & ~format.sign()) < 2 * format.smallest_normal()) {
        value *= 0;
      }
      packed |= format.bits_of(value) << shift;
    }
    return packed;
  });
}

template <std::size_t kSources, class Operation>
Decode half_operation(Operation /*operation*/) {
  return [](Decoder& decoder) {
    const Type type = decoder.take_type();
    return is_half(type) ? on_halves(decoder, type, kSources, Operation{}) : nullptr;
  };
}

template <bool kMax, bool kKeepsNan, bool kXorsSigns>
double min_or_max(double a, double b, double /*unused*/) {
  if (kKeepsNan && (a != a || b != b)) return a + b;
  if (!kXorsSigns) return extreme(kMax, a, b);
  const double magnitude = extreme(kMax, __builtin_fabs(a), __builtin_fabs(b));
  return (__builtin_signbit(a) != 0) != (__builtin_signbit(b) != 0) ? -magnitude : magnitude;
}

// An f32 comes here too if it has the modifiers that arrived with bf16.
template <bool kMax>
Handler decode_half_min_max(Decoder& decoder) {
  constexpr HalfOperation kVariants[2][2] = {
      {min_or_max<kMax, false, false>, min_or_max<kMax, false, true>},
      {min_or_max<kMax, true, false>, min_or_max<kMax, true, true>}};
  const Type type = decoder.take_type();
  const bool keeps_nan = decoder.take("NaN"), xors = decoder.take("xorsign") && decoder.take("abs");
  if (!is_half(type) && !(type == Type::f32 && (keeps_nan || xors))) return nullptr;
  return on_halves(decoder, type, 2, kVariants[keeps_nan][xors]);
}

}  // namespace

void add_half_instructions(InstructionSet& set) {
  set.add("add", half_operation<2>([](double a, double b, double) { return a + b; }));
  set.add("sub", half_operation<2>([](double a, double b, double) { return a - b; }));
  set.add("mul", half_operation<2>([](double a, double b, double) { return a * b; }));
  set.add("fma",
          half_operation<3>([](double a, double b, double c) { return sticky_sum(a * b, c); }));
  set.add("neg", half_operation<1>([](double a, double, double) { return -a; }));
  set.add("abs", half_operation<1>([](double a, double, double) { return __builtin_fabs(a); }));
  set.add("ex2", half_operation<1>([](double a, double, double) { return __builtin_exp2(a); }));
  set.add("tanh", half_operation<1>([](double a, double, double) { return __builtin_tanh(a); }));
  set.add("min", decode_half_min_max<false>);
  set.add("max", decode_half_min_max<true>);
}

}  // namespace warpbook::sim
