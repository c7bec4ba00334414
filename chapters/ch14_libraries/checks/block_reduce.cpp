#include "library.hpp"

namespace warpbook {
namespace {

CASES(BlockReduce, with_gpu_cases<Shape>(
                       {{1, 1}, {3, 2}, {5, 3}, {33, 4}, {255, 3}, {256, 5}, {257, 6}, {1031, 17}},
                       {{3, 70'001}, {1009, 2003}}));

TEST_P(BlockReduce, FindsEachRange) {
  const int width = GetParam().width, height = GetParam().height;
  // Rows of one sign show a zero that was let in as padding.
  std::vector<int> values, expected;
  for (int row = 0; row < height; ++row) {
    const std::vector<int> cells =
        random_integers(width, row % 3 == 0 ? 1000 : -1'000'000, row % 3 == 1 ? -1000 : 1'000'000);
    values.insert(values.end(), cells.begin(), cells.end());
    expected.push_back(std::ranges::max(cells) - std::ranges::min(cells));
  }
  auto ranges = output<int>(height);
  call("row_ranges", input(values).shaped({width, height}), width, height, ranges);
  expect_equal(ranges, expected, Message{"ch14-whole-row"});
  if (on_gpu() || values.size() < kLargeCase) return;
  require(has_device_code_from("/cub/block/") || has_device_code_from("/cub/warp/"),
          Message{"ch14-no-cub"});
}

}  // namespace
}  // namespace warpbook
