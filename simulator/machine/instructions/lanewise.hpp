#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "machine/decode/decoder.hpp"
#include "machine/execution.hpp"

// Makes a vectorised handler from a function of one lane's values.
namespace warpbook::sim {

// The PTX type that a C++ type stands for, as far as the decoder cares. A bool is a predicate.
template <class T>
constexpr ptx::Type type_for() {
  if (std::is_same_v<T, bool>) return ptx::Type::pred;
  if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? ptx::Type::f32 : ptx::Type::f64;
  if (sizeof(T) == 8) return ptx::Type::u64;
  return std::is_signed_v<T> ? ptx::Type::s32 : ptx::Type::u32;
}

// What a register's lane holds for a T. Narrow integers are extended to a word.
template <class T>
using Stored =
    std::conditional_t<(sizeof(T) >= 4), T,
                       std::conditional_t<std::is_signed_v<T>, std::int32_t, std::uint32_t>>;

// A source operand, indexed by lane.
template <class T>
class Source {
 public:
  Source(const Execution& execution, const Operand& operand)
      : row_(execution.row<Stored<T>>(operand)) {}
  T operator[](unsigned lane) const { return static_cast<T>(row_[lane]); }

 private:
  const Stored<T>* row_;
};

template <>
class Source<bool> {
 public:
  Source(const Execution& execution, const Operand& operand)
      : mask_(execution.predicate(operand)) {}
  bool operator[](unsigned lane) const { return (mask_ & kLaneBits<LaneMask>[lane]) != 0; }

 private:
  LaneMask mask_;
};

template <class Function, class Signature = decltype(&Function::operator())>
struct Lanewise;

template <class Function, class Result, class... Arguments>
struct Lanewise<Function, Result (Function::*)(Arguments...) const> {
  static void run(Execution& execution, const Instruction& instruction) {
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      apply(execution, instruction.operands[0],
            Source<Arguments>(execution, instruction.operands[kIndex + 1])...);
    }
    (std::index_sequence_for<Arguments...>{});
  }

  static void apply(Execution& execution, const Operand& result, Source<Arguments>... sources) {
    const auto value = [=](unsigned lane) { return Function{}(sources[lane]...); };
    if constexpr (std::is_same_v<Result, bool>) {
      execution.assign_predicate(result, lanes_where(value));
    } else {
      execution.assign<Stored<Result>>(result, value);
    }
  }

  static void add_operands(Decoder& decoder) {
    decoder.add_operands({type_for<Result>(), type_for<Arguments>()...});
  }
};

// `function` is a lambda without captures. Its result and parameters give the types of the
// statement's operands, in order. It also runs on the garbage in idle lanes, so it must be safe for
// any values.
template <class Function>
Handler lanewise(Decoder& decoder, Function /*function*/) {
  Lanewise<Function>::add_operands(decoder);
  decoder.instruction.idiom = Idiom::pure;
  return Lanewise<Function>::run;
}

// The handler alone, for operands that were added by hand.
template <class Function>
Handler handler_for(Function /*function*/) {
  return Lanewise<Function>::run;
}

template <class To, class From>
Handler cast() {
  return handler_for([](From a) { return static_cast<To>(a); });
}

// These call `choose` with a zero of the C++ type for `type`. They return null for other types.

// The unsigned type of the same size, for operations that do not care about signs.
template <class Choose>
Handler with_bits(ptx::Type type, Choose choose) {
  if (ptx::is_float(type)) return nullptr;
  if (ptx::size_of(type) == 2) return choose(std::uint16_t{});
  if (ptx::size_of(type) == 4) return choose(std::uint32_t{});
  return ptx::size_of(type) == 8 ? choose(std::uint64_t{}) : nullptr;
}

// Like with_bits, but 16 bits are computed in 32: for operations whose low bits ignore the high.
template <class Choose>
Handler with_register(ptx::Type type, Choose choose) {
  if (ptx::is_float(type) || ptx::size_of(type) == 1) return nullptr;
  return ptx::size_of(type) == 8 ? choose(std::uint64_t{}) : choose(std::uint32_t{});
}

template <class Choose>
Handler with_integer(ptx::Type type, Choose choose) {
  if (type == ptx::Type::s16) return choose(std::int16_t{});
  if (type == ptx::Type::s32) return choose(std::int32_t{});
  return type == ptx::Type::s64 ? choose(std::int64_t{}) : with_bits(type, choose);
}

template <class Choose>
Handler with_float(ptx::Type type, Choose choose) {
  if (type == ptx::Type::f32) return choose(float{});
  return type == ptx::Type::f64 ? choose(double{}) : nullptr;
}

}  // namespace warpbook::sim
