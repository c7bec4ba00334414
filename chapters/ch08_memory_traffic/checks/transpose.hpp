// The cases and the reference of the three transposes.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

// Tiles are whole, ragged, or both in one matrix. Either side, both or neither is a multiple of
// four, which decides whether rows are aligned for wide accesses. The budgets use 320 x 192. The
// last has over 2,000 tiles of 64 x 64, so that a grid of fixed size must use its tiles again.
inline std::vector<Shape> matrix_shapes() {
  return with_gpu_cases<Shape>({{3, 2},
                                {1, 1},
                                {2, 5},
                                {4, 4},
                                {32, 32},
                                {64, 32},
                                {31, 33},
                                {1, 70},
                                {70, 1},
                                {64, 64},
                                {68, 132},
                                {128, 67},
                                {66, 128},
                                {131, 97},
                                {16'384, 2},
                                {3, 16'384},
                                {320, 192}},
                               {{2048, 1024}, {1009, 2003}, {4100, 2052}});
}

inline Result expect_transposes(Shape shape) {
  const auto in = input(random_floats(shape.size())).shaped(shape);
  std::vector<float> expected(shape.size());
  for (std::size_t i = 0; i < in.size(); ++i) {
    expected[i % shape.width * shape.height + i / shape.width] = in[i];
  }
  auto out = output<float>(shape.size()).shaped({shape.height, shape.width});
  Result result = call("transpose", in, out, shape.width, shape.height);
  expect_equal(out, expected,
               Message{"ch08-row-lengths", {{"width", shape.width}, {"height", shape.height}}});
  return result;
}

// Only a large matrix need use its tile: a single row, say, is just a copy.
inline void expect_transposes_through_tile(Shape shape) {
  const Result result = expect_transposes(shape);
  if (on_gpu() || std::min(shape.width, shape.height) < 64) return;
  require(std::ranges::any_of(result.launches, &Launch::shared_bytes), Message{"ch08-no-tile"});
}

}  // namespace warpbook
