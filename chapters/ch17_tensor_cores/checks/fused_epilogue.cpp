#include "bf16_product.hpp"

namespace warpbook {
namespace {

CASES(FusedEpilogue, multiples_of(64, 64, {{128, 192, 128}}));

TEST_P(FusedEpilogue, FinishesTheLayer) {
  const Sizes sizes = GetParam();
  Matrices matrices(sizes);
  // About as large as the sums, so that the bias often decides the sign.
  const auto bias = input(sizes.is_large() ? random_integers<float>(sizes.n, -20'000, 20'000)
                                           : random_floats(sizes.n, -16, 16));
  const Result result =
      call("layer_bf16", matrices.a, matrices.b, bias, matrices.c, sizes.m, sizes.n, sizes.k);
  // Before the comparison, which a product that was rounded between two launches would fail.
  if (result.launches.size() > 1) {
    fail(Message{"ch17-not-fused", {{"launches", result.launches.size()}}}, Status::over_budget);
  }

  Reference layer = product_of(matrices, sizes);
  for (std::size_t i = 0; i < layer.values.size(); ++i) {
    layer.values[i] = std::max(0.0, layer.values[i] + bias[i % sizes.n]);
    if (!layer.magnitudes.empty()) layer.magnitudes[i] += std::abs(bias[i % sizes.n]);
  }
  expect_rounded_once(matrices.c, layer, sizes.k + 1, Message{"ch17-which-bias"});
  require_tensor_cores(result, sizes);
}

}  // namespace
}  // namespace warpbook
