#include "shared_memory.hpp"

namespace warpbook {
namespace {

constexpr int kCells = 128;

struct Rings {
  int count, steps;
};

std::string label(const Rings& rings) {
  return text(counted(rings.count, "ring"), ", ", counted(rings.steps, "step"));
}

std::vector<int> step_on_cpu(const std::vector<int>& cells) {
  std::vector<int> next(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int* ring = &cells[i - i % kCells];
    next[i] = ring[(i + kCells - 1) % kCells] ^ (cells[i] | ring[(i + 1) % kCells]);
  }
  return next;
}

CASES(MissingBarrier,
      with_gpu_cases<Rings>({{1, 1}, {1, 2}, {1, 0}, {3, 7}, {2, 150}, {64, 20}}, {{2003, 50}}));

TEST_P(MissingBarrier, TakesEveryStep) {
  const auto [rings, steps] = GetParam();
  const Shape shape{kCells, rings};
  auto cells = in_out(random_integers(shape.size(), 0, 1)).shaped(shape);
  std::vector<int> expected = cells.values;
  for (int step = 0; step < steps; ++step) expected = step_on_cpu(expected);
  const Result result = call("evolve", cells, rings, steps);
  expect_equal(cells, expected);
  if (steps > 0) require_shared_memory(result);
}

}  // namespace
}  // namespace warpbook
