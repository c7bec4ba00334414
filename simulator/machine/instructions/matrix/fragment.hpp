#pragma once

#include <cstdint>
#include <vector>

#include "machine/decode/decoder.hpp"
#include "machine/execution.hpp"

// How a warp's registers hold the matrices of D = A * B + C, where A is m by k and B is k by n.
namespace warpbook::sim {

struct MatrixShape {
  static constexpr unsigned kLargestSide = 32;
  unsigned m = 0, n = 0, k = 0;
};

// Takes a modifier such as m16n8k16.
MatrixShape take_shape(Decoder& decoder);

enum class MatrixRole : std::uint8_t { a, b, accumulator };

// The layout is that of sm_80 to sm_90.
class Fragment {
 public:
  struct Place {
    std::uint8_t row, column;
  };

  // Adds the registers of the statement's operand, as results or as sources.
  Fragment(Decoder& decoder, std::size_t operand, bool is_result, MatrixShape shape,
           MatrixRole role, ptx::Type element_type);

  [[nodiscard]] std::uint64_t get(const Execution& execution, unsigned element,
                                  unsigned lane) const;
  void set(Execution& execution, unsigned element, unsigned lane, std::uint64_t bits) const;
  // Those that hold `count` elements from `first` on.
  [[nodiscard]] std::span<const Operand> registers_of(unsigned first, unsigned count) const;

  ptx::Type type;
  unsigned element_bytes;
  unsigned run = 0;                    // A lane holds this many neighbours at a time.
  std::vector<PerLane<Place>> places;  // By element.
  // WMMA gives an f16 factor eight registers whatever its shape. Spare ones repeat the first.
  std::vector<Operand> registers;

 private:
  unsigned per_register_;
};

// Makes the lanes of the warp wait for each other before the instruction, as .sync.aligned asks.
void take_warp_wide(Decoder& decoder);
// Ends the launch unless all 32 run it.
void require_whole_warp(const Execution& execution, const Instruction& instruction);

}  // namespace warpbook::sim
