// wmma.mma and mma.
#include <bit>

#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/floating/float_modifiers.hpp"
#include "machine/instructions/matrix/fragment.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

// Doubles hold every element, and every sum of integers, exactly.
using Matrix = double[MatrixShape::kLargestSide][MatrixShape::kLargestSide];

struct MatrixProduct {
  MatrixShape shape;
  Fragment d, a, b, c;
  bool saturates;
};

// An f32 or a bf16 is the top of a float, so it needs no conversion.
bool is_top_of_float(Type type) { return type == Type::f32 || type == Type::bf16; }

void gather_floats(const Execution& execution, const Fragment& fragment, Matrix& matrix) {
  const bool is_pair = fragment.type == Type::bf16;
  for (unsigned element = 0; element < fragment.places.size(); ++element) {
    const auto* words = execution.row<std::uint32_t>(fragment.registers_of(element, 1)[0]);
    const unsigned shift = is_pair && element % 2 == 0 ? 16 : 0;
    const std::uint32_t kept = is_pair ? 0xFFFF'0000 : ~0U;
    const PerLane<Fragment::Place>& places = fragment.places[element];
    for (unsigned lane = 0; lane < kWarpSize; ++lane) {
      matrix[places[lane].row][places[lane].column] =
          std::bit_cast<float>(words[lane] << shift & kept);
    }
  }
}

void gather_matrix(const Execution& execution, const Fragment& fragment, Matrix& matrix) {
  if (is_top_of_float(fragment.type)) return gather_floats(execution, fragment, matrix);
  const FloatFormat format = format_of(fragment.type);
  const unsigned unused_bits = 8 * fragment.element_bytes - format.bits();  // tf32 has some.
  for (unsigned element = 0; element < fragment.places.size(); ++element) {
    for_each_lane(kAllLanes, [&](unsigned lane) {
      const std::uint64_t bits = fragment.get(execution, element, lane);
      const auto [row, column] = fragment.places[element][lane];
      matrix[row][column] = ptx::is_float(fragment.type)
                                ? format.value_of(bits >> unused_bits)
                                : static_cast<int>(integer_of(bits, fragment.type));
    });
  }
}

std::uint64_t bits_of_sum(double sum, Type type, bool saturates) {
  if (type == Type::f64) return std::bit_cast<std::uint64_t>(sum);
  if (ptx::is_float(type)) return format_of(type).bits_of(sum);
  const auto whole = static_cast<std::int64_t>(sum);
  return saturates ? clamped(whole, 32, true) : whole;
}

// PTX leaves the order and the rounding of the sums open. Here each is rounded once.
void multiply_matrices(Execution& execution, const Instruction& instruction) {
  require_whole_warp(execution, instruction);
  const auto& product = instruction.details_as<MatrixProduct>();
  execution.warp.launch.announce(&Observer::on_matrix_product, execution.warp, *instruction.site,
                                 product.shape.m * product.shape.n * product.shape.k);
  Matrix a, b, sums;
  gather_matrix(execution, product.a, a);
  gather_matrix(execution, product.b, b);
  gather_matrix(execution, product.c, sums);
  constexpr unsigned kNarrowest = 8;
  for (unsigned first = 0; first < product.shape.n; first += kNarrowest) {
    for (unsigned k = 0; k < product.shape.k; ++k) {
      for (unsigned row = 0; row < product.shape.m; ++row) {
        const double factor = a[row][k], *in = &b[k][first];
        double* out = &sums[row][first];
#pragma GCC unroll 1
        for (unsigned i = 0; i < kNarrowest; ++i) out[i] = __builtin_fma(factor, in[i], out[i]);
      }
    }
  }
  const Fragment& d = product.d;
  for (unsigned element = 0; element < d.places.size(); ++element) {
    if (d.type == Type::f32) {
      execution.assign<float>(d.registers[element], [&](unsigned lane) {
        const auto [row, column] = d.places[element][lane];
        return canonical(static_cast<float>(sums[row][column]));
      });
      continue;
    }
    for_each_lane(kAllLanes, [&](unsigned lane) {
      const auto [row, column] = d.places[element][lane];
      d.set(execution, element, lane, bits_of_sum(sums[row][column], d.type, product.saturates));
    });
  }
}

Handler decode_mma(Decoder& decoder) {
  take_warp_wide(decoder);
  // A fragment is the same whichever way its matrix lay in memory.
  decoder.take_one_of({"row", "col"});
  decoder.take_one_of({"row", "col"});
  decoder.take("rn");
  const MatrixShape shape = take_shape(decoder);
  const Type d = decoder.take_type();
  const bool saturates = d == Type::s32 && decoder.take("satfinite");
  const bool names_factors = decoder.modifiers_left().size() > 1;
  const Type a = names_factors ? decoder.take_type() : Type::f16;
  const Type b = names_factors ? decoder.take_type() : Type::f16;
  const Type c = decoder.take_type();
  decoder.set_details(MatrixProduct{shape,
                                    {decoder, 0, true, shape, MatrixRole::accumulator, d},
                                    {decoder, 1, false, shape, MatrixRole::a, a},
                                    {decoder, 2, false, shape, MatrixRole::b, b},
                                    {decoder, 3, false, shape, MatrixRole::accumulator, c},
                                    saturates});
  return multiply_matrices;
}

}  // namespace

void add_matrix_products(InstructionSet& set) {
  set.add("mma", decode_mma);
  set.add("wmma",
          [](Decoder& decoder) { return decoder.take("mma") ? decode_mma(decoder) : nullptr; });
}

}  // namespace warpbook::sim
