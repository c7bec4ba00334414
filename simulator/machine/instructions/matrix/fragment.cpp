#include "machine/instructions/matrix/fragment.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/scalar.hpp"
#include "machine/instructions/synchronisation/collectives.hpp"

namespace warpbook::sim {

MatrixShape take_shape(Decoder& decoder) {
  for (const std::string_view modifier : decoder.modifiers_left()) {
    MatrixShape shape;
    // NOLINTNEXTLINE(cert-err34-c): two digits cannot overflow.
    if (std::sscanf(std::string(modifier).c_str(), "m%2un%2uk%2u", &shape.m, &shape.n, &shape.k) ==
            3 &&
        std::max({shape.m, shape.n, shape.k}) <= MatrixShape::kLargestSide) {
      decoder.take(modifier);
      return shape;
    }
  }
  throw Unsupported{};
}

// A matrix is cut into tiles of eight lines. Four lanes share a line, and each takes a run of it.
// The lines of a factor go along k. Those of an accumulator are its rows, unless it is 8 by 32.
Fragment::Fragment(Decoder& decoder, std::size_t operand, bool is_result, MatrixShape shape,
                   MatrixRole role, ptx::Type element_type)
    : type(element_type),
      element_bytes(ptx::size_of(type)),
      per_register_(std::max(1U, 4 / element_bytes)) {
  const bool accumulates = role == MatrixRole::accumulator, wide = shape.n == 32;
  const bool lines_are_columns = role == MatrixRole::b || (accumulates && wide);
  const unsigned lines = lines_are_columns ? shape.n : shape.m;
  const unsigned length = accumulates ? (wide ? shape.m : shape.n) : shape.k;
  run = accumulates ? 2 : per_register_;
  const unsigned tiles_down = lines / 8, tiles_along = length / (4 * run);
  const unsigned elements = tiles_down * tiles_along * run;
  const std::span<const ptx::Operand> named = decoder.elements(operand);
  if (elements == 0 || elements * kWarpSize != lines * length || run < per_register_ ||
      !std::has_single_bit(elements) || named.size() * per_register_ % elements != 0) {
    throw Unsupported{};
  }

  const unsigned stacked = role == MatrixRole::b && !wide ? 1 : std::min(2U, tiles_down);
  places.resize(elements);
  for (unsigned element = 0; element < elements; ++element) {
    const unsigned tile = element / run;
    const unsigned down = tile % stacked + tile / (stacked * tiles_along) * stacked;
    const unsigned along = tile / stacked % tiles_along;
    for_each_lane(kAllLanes, [&](unsigned lane) {
      const auto line = static_cast<std::uint8_t>(8 * down + lane / 4);
      const auto position = static_cast<std::uint8_t>((4 * along + lane % 4) * run + element % run);
      places[element][lane] = lines_are_columns ? Place{position, line} : Place{line, position};
    });
  }

  const ptx::Type held = element_bytes < 4 ? ptx::Type::b32 : type;
  const Instruction& instruction = decoder.instruction;
  for (const ptx::Operand& name : named) {
    is_result ? decoder.add_result(name, held) : decoder.add_source(name, held);
    registers.push_back((is_result ? instruction.results() : instruction.sources()).back());
  }
}

std::uint64_t Fragment::get(const Execution& execution, unsigned element, unsigned lane) const {
  const unsigned shift = element % per_register_ * 8 * element_bytes;
  return execution.get(registers[element / per_register_], lane) >> shift &
         low_bits(8 * element_bytes);
}

void Fragment::set(Execution& execution, unsigned element, unsigned lane,
                   std::uint64_t bits) const {
  const Operand& target = registers[element / per_register_];
  const unsigned shift = element % per_register_ * 8 * element_bytes;
  const std::uint64_t mask = low_bits(8 * element_bytes) << shift;
  execution.set(target, lane, (execution.get(target, lane) & ~mask) | (bits << shift & mask));
}

std::span<const Operand> Fragment::registers_of(unsigned first, unsigned count) const {
  return std::span(registers).subspan(first / per_register_, std::max(1U, count / per_register_));
}

void take_warp_wide(Decoder& decoder) {
  if (!decoder.take("sync") || !decoder.take("aligned")) throw Unsupported{};
  Instruction barrier;
  barrier.run = run_warp_barrier;
  barrier.helper = true;
  barrier.transfer = Transfer::resumes;
  barrier.flow = Flow::announced_by_handler;
  barrier.operands = {decoder.scope.constant(kAllLanes, Width::word)};
  barrier.details = std::make_shared<Collective>();
  decoder.precede_with(std::move(barrier));
}

void require_whole_warp(const Execution& execution, const Instruction& instruction) {
  if (execution.lanes == kAllLanes) return;
  execution.warp.stop(LaunchOutcome::End::trap, *instruction.site, first_lane(execution.lanes),
                      {"matrix-part-of-warp", {{"lanes", std::popcount(execution.lanes)}}});
}

}  // namespace warpbook::sim
