#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Sizes {
  int rows, inputs, outputs;
};

std::string label(const Sizes& sizes) {
  return text(sizes.rows, " x ", sizes.inputs, " times ", sizes.inputs, " x ", sizes.outputs);
}

// Quarters, whose products add up exactly in any order, even as TF32.
Buffer<float> random_matrix(int rows, int columns) {
  const Shape shape{columns, rows};
  const auto draw = [] { return static_cast<float>(random_between(-6, 8)) / 4; };
  return input(random_array<float>(shape.size(), draw)).shaped(shape);
}

CASES(ColumnMajor,
      with_large_cases<Sizes>(
          {{1, 1, 1}, {4, 4, 4}, {2, 3, 5}, {5, 3, 2}, {1, 33, 7}, {31, 1, 9}, {97, 200, 131}},
          {{1024, 70, 1023}, {65, 1024, 66}}));

TEST_P(ColumnMajor, MultipliesRowMajorMatrices) {
  const auto [rows, inputs, outputs] = GetParam();
  const auto in = random_matrix(rows, inputs), weights = random_matrix(inputs, outputs);
  const auto bias = random_matrix(1, outputs);
  std::vector<float> expected;
  for (int row = 0; row < rows; ++row) {
    std::vector<float> sums = bias.values;
    for (int k = 0; k < inputs; ++k) {
      for (int j = 0; j < outputs; ++j) sums[j] += in[row * inputs + k] * weights[k * outputs + j];
    }
    for (const float sum : sums) expected.push_back(std::max(sum, 0.0F));
  }
  auto out = output<float>(expected.size()).shaped({outputs, rows});
  call("dense_layer", in, weights, bias, out, rows, inputs, outputs);
  expect_equal(out, expected, Message{"ch16-by-columns"});
}

}  // namespace
}  // namespace warpbook
