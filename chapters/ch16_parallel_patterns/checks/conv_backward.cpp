#include "layers.hpp"

namespace warpbook {
namespace {

CASES(ConvBackward, layers());

TEST_P(ConvBackward, GivesBothGradients) {
  const Layer layer = GetParam();
  const auto in = random_tensor(layer.in()), weights = random_tensor(layer.weights());
  const auto d_out = random_tensor(layer.out());
  std::vector<float> of_pixels(in.size()), of_weights(weights.size());
  for_each_product(layer, [&](int pixel, int weight, int i) {
    of_pixels[pixel] += d_out[i] * weights[weight];
    of_weights[weight] += d_out[i] * in[pixel];
  });
  auto d_in = output<float>(in.size()).shaped(layer.in());
  auto d_weights = output<float>(weights.size()).shaped(layer.weights());
  call("convolve_backward", in, weights, d_out, d_in, d_weights, layer);
  expect_equal(d_in, of_pixels, layer.stride > 1 ? Message{"ch16-skipped-places"} : Message{});
  expect_equal(d_weights, of_weights, layer.images > 1 ? Message{"ch16-all-images"} : Message{});
}

}  // namespace
}  // namespace warpbook
