#include <numbers>

#include "shared_memory.hpp"

namespace warpbook {
namespace {

constexpr int kRadius = 3;
constexpr int kWindow = (2 * kRadius + 1) * (2 * kRadius + 1);

using Pixels = std::vector<unsigned char>;

Buffer<unsigned char> blank_image(Shape shape) {
  return output<unsigned char>(4 * shape.size())
      .shaped(shape)
      .with_channels({"red", "green", "blue", "alpha"});
}

Pixels blur_on_cpu(const Pixels& in, Shape shape) {
  Pixels out;
  for (int y = 0; y < shape.height; ++y) {
    for (int x = 0; x < shape.width; ++x) {
      std::array<int, 3> sums{};
      for (int row = y - kRadius; row <= y + kRadius; ++row) {
        for (int column = x - kRadius; column <= x + kRadius; ++column) {
          const int nearest = std::clamp(row, 0, shape.height - 1) * shape.width +
                              std::clamp(column, 0, shape.width - 1);
          for (int channel = 0; channel < 3; ++channel) sums[channel] += in[4 * nearest + channel];
        }
      }
      for (const int sum : sums) out.push_back(sum / kWindow);
      out.push_back(255);
    }
  }
  return out;
}

// Rays and rings, whose sharp edges cross the seams between tiles at every angle.
Pixels sunburst(int side) {
  constexpr std::array kColours{0xffcf70, 0xc2366b, 0x0f6f8f, 0x0b1f4b};
  Pixels pixels;
  for (int y = -side / 2; y < side / 2; ++y) {
    for (int x = -side / 2; x < side / 2; ++x) {
      const int ray = static_cast<int>((std::atan2(y, x) / std::numbers::pi + 1) * 18);
      const int ring = static_cast<int>(std::hypot(x, y) * 9 / side);
      const int colour = kColours[ray % 2 + 2 * (ring % 2)];
      for (const int shift : {16, 8, 0}) pixels.push_back((colour >> shift) & 255);
      pixels.push_back(255);
    }
  }
  return pixels;
}

TEST_F(Picture, BeforeAndAfter) {
  constexpr int kSide = 240;
  constexpr std::ptrdiff_t kRowBytes = std::ptrdiff_t{4} * kSide;
  const auto in = input(sunburst(kSide));
  auto out = blank_image({kSide, kSide});
  call("blur", in, out, kSide, kSide);
  Pixels both;
  for (int y = 0; y < kSide; ++y) {
    std::copy_n(in.values.begin() + y * kRowBytes, kRowBytes, std::back_inserter(both));
    std::copy_n(out.values.begin() + y * kRowBytes, kRowBytes, std::back_inserter(both));
  }
  save(both, {2 * kSide, kSide});
}

CASES(Blur, with_gpu_cases<Shape>({{16, 16},
                                   {1, 1},
                                   {3, 2},
                                   {2, 5},
                                   {17, 15},
                                   {31, 33},
                                   {64, 32},
                                   {261, 3},
                                   {5, 263},
                                   {67, 50},
                                   {128, 128}},
                                  {{1009, 701}}));

TEST_P(Blur, AveragesEveryWindow) {
  const Shape shape = GetParam();
  const auto in = input(random_integers<unsigned char>(4 * shape.size(), 0, 255));
  auto out = blank_image(shape);
  const Result result = call("blur", in, out, shape.width, shape.height);
  expect_equal(out, blur_on_cpu(in.values, shape));
  require_shared_memory(result);
}

}  // namespace
}  // namespace warpbook
