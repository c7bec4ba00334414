#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Values {
  const char* name = "";
  float size = 4, epsilon = 1e-9F;
  Message advice = {};
};

const Values kTiny{", values near 0.001", 0.002F, 1e-6F, Message{"ch19-epsilon-matters"}};
const Values kZeros{", all zeros", 0, 1e-5F, Message{"ch19-epsilon-matters"}};
const Values kLarge{", values in the thousands", 20'000, 1e-5F};

struct Table {
  int rows, columns;
  Values values = {};
};

std::string label(const Table& table) {
  return text(counted(table.rows, "row"), " of ", table.columns, table.values.name);
}

CASES(RmsNorm, with_large_cases<Table>({{1, 1},
                                        {1, 8},
                                        {3, 33},
                                        {2, 40, kTiny},
                                        {1, 16, kZeros},
                                        {1, 576},
                                        {2, 1025, kLarge},
                                        {35, 257},
                                        {1, 16'384}},
                                       {{2048, 1001}, {67, 16'383}}));

TEST_P(RmsNorm, ScalesEachRow) {
  const auto [rows, columns, values] = GetParam();
  const auto gain = input(random_bfloat16s(columns));
  std::vector<float> in;
  std::vector<double> expected;
  for (int row = 0; row < rows; ++row) {
    // Rows differ in size, and their mean is not 0.
    const float size = values.size * random_float(0.25F, 1);
    const std::vector<float> x = random_floats(columns, -size / 2, size);
    double squares = 0;
    for (const double value : x) squares += value * value;
    const double root = std::sqrt(squares / columns + values.epsilon);
    for (int c = 0; c < columns; ++c) expected.push_back(x[c] / root * gain[c]);
    in.insert(in.end(), x.begin(), x.end());
  }
  auto out = output<float>(in.size()).shaped({columns, rows});
  call("rms_norm", input(in), gain, out, rows, columns, values.epsilon);
  // One rounding for each term of the sum, which the root halves, and a few for a GPU's rsqrtf.
  expect_near(out, expected, {.relative = (columns / 4.0 + 16) * FLT_EPSILON}, values.advice);
}

}  // namespace
}  // namespace warpbook
