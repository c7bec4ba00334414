// What the checks of a convolution layer's two passes share.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

// Laid out as the exercises' own Layer.
struct Layer {
  int images, channels, height, width, filters, size, stride, padding;

  [[nodiscard]] Shape in() const { return {width, height, images * channels}; }
  [[nodiscard]] Shape weights() const { return {size, size, filters * channels}; }
  [[nodiscard]] Shape out() const { return {stops(width), stops(height), images * filters}; }
  [[nodiscard]] int stops(int length) const { return (length + 2 * padding - size) / stride + 1; }
};

inline std::string label(const Layer& layer) {
  return text(counted(layer.images, "image"), " of ", layer.width, " x ", layer.height, ", ",
              counted(layer.channels, "channel"), ", ", counted(layer.filters, "filter"), " of ",
              layer.size, " x ", layer.size, ", stride ", layer.stride, ", padding ",
              layer.padding);
}

// Each of the first few brings in one more thing.
inline std::vector<Layer> layers() {
  return with_large_cases<Layer>(
      {{1, 1, 3, 4, 1, 2, 1, 0},
       {1, 1, 4, 5, 1, 3, 1, 1},
       {1, 1, 6, 7, 1, 3, 2, 1},
       {1, 3, 4, 5, 2, 3, 1, 0},
       {3, 2, 5, 4, 4, 2, 1, 1},
       {2, 5, 1, 1, 3, 1, 1, 0},
       {1, 2, 9, 13, 2, 2, 3, 0},
       {2, 1, 2, 3, 2, 7, 2, 6},
       {2, 16, 17, 19, 3, 3, 1, 1}},
      {{1024, 1, 2, 1, 70, 1, 1, 0}, {1, 70, 1, 2, 1024, 1, 1, 0}, {2, 3, 224, 225, 8, 3, 2, 1}});
}

// Quarters, whose products add up exactly in any order.
inline Buffer<float> random_tensor(Shape shape) {
  const auto draw = [] { return static_cast<float>(random_between(-8, 8)) / 4; };
  return input(random_array<float>(shape.size(), draw)).shaped(shape);
}

// Calls use(pixel, weight, output) with the three indices of each of the layer's products.
void for_each_product(const Layer& layer, auto use) {
  const Shape out = layer.out();
  const int places = out.width * out.height, area = layer.size * layer.size;
  for (int i = 0; i < places * out.depth; ++i) {
    const int image = i / places / layer.filters, filter = i / places % layer.filters;
    const int top = i % places / out.width * layer.stride - layer.padding;
    const int left = i % out.width * layer.stride - layer.padding;
    for (int tap = 0; tap < area; ++tap) {
      const int row = top + tap / layer.size, column = left + tap % layer.size;
      if (row < 0 || row >= layer.height || column < 0 || column >= layer.width) continue;
      for (int channel = 0; channel < layer.channels; ++channel) {
        use(((image * layer.channels + channel) * layer.height + row) * layer.width + column,
            (filter * layer.channels + channel) * area + tap, i);
      }
    }
  }
}

}  // namespace warpbook
