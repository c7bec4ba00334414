#include "instructions.hpp"

namespace warpbook {
namespace {

struct Layout {
  int width, height, pitch;
};

std::string label(const Layout& layout) {
  return text(layout.width, " x ", layout.height, ", pitch = ", layout.pitch);
}

CASES(
    TensorCopy,
    with_large_cases<Layout>(
        {{32, 8, 32}, {64, 24, 64}, {3, 2, 4}, {1, 1, 4}, {33, 9, 48}, {5, 70, 8}, {131, 97, 132}},
        {{16'384, 9, 16'384}, {9, 16'384, 16}, {1031, 1033, 1040}}));

TEST_P(TensorCopy, SumsNeighbours) {
  const auto [width, height, pitch] = GetParam();
  const Shape padded{pitch, height}, shape{width, height};
  // No pixel is 0, in the gaps either, and whole numbers add up exactly.
  const auto in = input(random_integers<float>(padded.size(), 1, 999)).shaped(padded);
  auto out = output<float>(shape.size()).shaped(shape);
  call("sum_neighbours", in, out, width, height, pitch);

  std::vector<float> sums(shape.size());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      for (int row = std::max(y - 1, 0); row < std::min(y + 2, height); ++row) {
        for (int col = std::max(x - 1, 0); col < std::min(x + 2, width); ++col) {
          sums[y * width + x] += in[row * pitch + col];
        }
      }
    }
  }
  expect_equal(out, sums, Message{"ch18-which-box"});
  require_tensor_load();
}

}  // namespace
}  // namespace warpbook
