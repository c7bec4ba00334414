#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Resizing {
  Shape from, to;
};

std::string label(const Resizing& sizes) { return label(sizes.from) + " to " + label(sizes.to); }

// The two old pixels round a new one's centre, and the share of the second.
struct Blend {
  int first, second;
  double share;
};

Blend blend_at(int pixel, int old_side, int new_side) {
  const double place = std::clamp((pixel + 0.5) * old_side / new_side - 0.5, 0.0, old_side - 1.0);
  const int first = static_cast<int>(place);
  return {first, std::min(first + 1, old_side - 1), place - first};
}

Buffer<float> resized(const Buffer<float>& in, const Resizing& sizes) {
  const auto [from, to] = sizes;
  auto out = output<float>(to.size()).shaped(to);
  call("resize", in, from.width, from.height, out, to.width, to.height);
  return out;
}

// Rings in 16 x 16 pixels, which look like steps unless they are blended.
TEST_F(Picture, Rings) {
  const Resizing sizes{{16, 16}, {256, 256}};
  std::vector<float> shades;
  for (int y = 0; y < 16; ++y) {
    for (int x = 0; x < 16; ++x) {
      shades.push_back(
          static_cast<float>(0.5 + 0.5 * std::cos(1.3 * std::hypot(x - 7.5, y - 7.5))));
    }
  }
  const Buffer<float> out = resized(input(shades), sizes);
  std::vector<unsigned char> pixels(out.size());
  std::ranges::transform(out.values, pixels.begin(), [](float shade) {
    return static_cast<unsigned char>(255 * std::fmin(std::fmax(shade, 0.0F), 1.0F));
  });
  save(pixels, sizes.to);
}

CASES(Texture,
      with_large_cases<Resizing>({{{3, 2}, {3, 2}},
                                  {{2, 2}, {8, 4}},
                                  {{1, 1}, {3, 3}},
                                  {{8, 6}, {4, 3}},
                                  {{5, 7}, {1, 1}},
                                  {{17, 40}, {33, 9}},
                                  {{50, 31}, {131, 97}}},
                                 {{{2048, 300}, {301, 2048}}, {{300, 2048}, {2048, 301}}}));

TEST_P(Texture, BlendsTheNearestPixels) {
  const auto [from, to] = GetParam();
  const auto in = input(random_floats(from.size(), 0, 1)).shaped(from);
  std::vector<double> expected;
  for (int y = 0; y < to.height; ++y) {
    const Blend down = blend_at(y, from.height, to.height);
    for (int x = 0; x < to.width; ++x) {
      const Blend across = blend_at(x, from.width, to.width);
      const float *upper = &in[std::size_t{1} * down.first * from.width],
                  *lower = &in[std::size_t{1} * down.second * from.width];
      expected.push_back(std::lerp(
          std::lerp(upper[across.first], upper[across.second], across.share),
          std::lerp(lower[across.first], lower[across.second], across.share), down.share));
    }
  }
  // The texture unit's weights are off by up to 1 / 256 in each direction.
  expect_near(resized(in, GetParam()), expected, {.absolute = 0.01},
              Message{from == to ? "ch16-same-size" : "ch16-blend-and-edges"});
  // Every 2-D fetch has this in its name, as in tex.2d.v4.f32.f32.
  require(on_gpu() || program_bytes().find(".2d.v4.") != std::string::npos,
          Message{"ch16-no-texture"});
}

}  // namespace
}  // namespace warpbook
