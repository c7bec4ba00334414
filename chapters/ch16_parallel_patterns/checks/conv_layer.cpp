#include "layers.hpp"

namespace warpbook {
namespace {

CASES(ConvLayer, layers());

TEST_P(ConvLayer, AppliesEveryFilterToEveryImage) {
  const Layer layer = GetParam();
  const auto in = random_tensor(layer.in()), weights = random_tensor(layer.weights());
  const auto bias = random_tensor({layer.filters});
  const Shape shape = layer.out();
  std::vector<float> expected;
  for (int plane = 0; plane < shape.depth; ++plane) {
    expected.insert(expected.end(), shape.size() / shape.depth, bias[plane % layer.filters]);
  }
  for_each_product(
      layer, [&](int pixel, int weight, int i) { expected[i] += in[pixel] * weights[weight]; });
  auto out = output<float>(shape.size()).shaped(shape);
  call("convolve", in, weights, bias, out, layer);
  expect_equal(out, expected, shape.depth > 1 ? Message{"ch16-planes-of-out"} : Message{});
}

}  // namespace
}  // namespace warpbook
