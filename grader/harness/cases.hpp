// Lists of cases, smallest first. A GPU gets larger ones as well.
#pragma once

#include <string>
#include <vector>

#include "harness/settings.hpp"
#include "harness/shape.hpp"
#include "harness/words.hpp"

namespace warpbook {

template <class T>
std::vector<T> with_gpu_cases(std::vector<T> cases, const std::vector<T>& larger) {
  if (on_gpu() && !settings().sanitized) cases.insert(cases.end(), larger.begin(), larger.end());
  return cases;
}

// One either side of a warp and of the usual blocks, and primes. The largest on the simulator
// needs more than 65,535 threads.
inline std::vector<int> awkward_sizes() {
  return with_gpu_cases<int>(
      {1, 2, 3, 5, 31, 32, 33, 255, 256, 257, 1023, 1024, 1025, 10'007, 70'001},
      {1 << 20, 4'000'037});
}

// Wide, tall and ragged, so that swapped or rounded-down dimensions show.
inline std::vector<Shape> awkward_shapes() {
  return with_gpu_cases<Shape>({{1, 1},
                                {3, 2},
                                {2, 5},
                                {16, 16},
                                {17, 15},
                                {31, 33},
                                {64, 32},
                                {1031, 3},
                                {5, 1033},
                                {131, 97}},
                               {{1920, 1080}, {1009, 2003}});
}

// A case's label starts its failure text. For a type of your own, write a `label` beside it.
inline std::string label(int size) { return text("n = ", size); }
inline std::string label(const Shape& shape) {
  return shape.depth == 1 ? text(shape.width, " x ", shape.height) : to_string(shape);
}

}  // namespace warpbook
