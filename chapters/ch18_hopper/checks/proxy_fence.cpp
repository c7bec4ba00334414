#include "instructions.hpp"

namespace warpbook {
namespace {

struct Matrix {
  int rows, columns;
};

std::string label(const Matrix& matrix) {
  return text("rows = ", matrix.rows, ", columns = ", matrix.columns);
}

CASES(ProxyFence, with_large_cases<Matrix>({{16, 64}, {16, 128}, {1, 8}, {17, 328}, {131, 72}},
                                           {{16'384, 72}, {67, 16'384}}));

TEST_P(ProxyFence, Rounds) {
  const auto [rows, columns] = GetParam();
  const Shape shape{columns, rows};
  const auto in = input(random_floats(shape.size())).shaped(shape);
  auto out = output<BFloat16>(shape.size()).shaped(shape);
  call("round_to_bf16", in, out, rows, columns);

  expect_equal(out, std::vector<BFloat16>(in.values.begin(), in.values.end()));
  require_instruction("cp.async.bulk.tensor", "bulk_group", Message{"ch18-no-tensor-store"});
}

}  // namespace
}  // namespace warpbook
