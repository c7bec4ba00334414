#include "harness/check.hpp"

namespace warpbook {
namespace {

void expect_record(int n, const char* label_id, const std::vector<float>& values, float record) {
  relabel(Message{label_id, {{"n", n}}});
  auto largest = in_out(std::vector{record});
  call("update_record", input(values), n, largest);
  expect_equal(largest, {std::max(record, std::ranges::max(values))},
               Message{"ch05-record", {{"record", show(record)}}});
}

CASES(FloatMax, with_gpu_cases<int>({1, 2, 5, 32, 33, 257, 1025, 10'007}, {1'000'003}));

TEST_P(FloatMax, KeepsTheLargest) {
  const int n = GetParam();
  // In rising order, a thread that gives up after one try leaves a smaller number behind.
  std::vector<float> rising = random_floats(n, 1, 100);
  std::ranges::sort(rising);
  expect_record(n, "ch05-case-rising", rising, 0.5F);
  expect_record(n, "ch05-case-falling", {rising.rbegin(), rising.rend()}, 0.5F);
  expect_record(n, "ch05-case-negative", random_floats(n, -100, -1), -200);
  expect_record(n, "ch05-case-both-signs", random_floats(n), -INFINITY);
  expect_record(n, "ch05-case-equal", std::vector(n, -2.5F), -3);
  expect_record(n, "ch05-case-below-record", random_floats(n), 9);
}

}  // namespace
}  // namespace warpbook
