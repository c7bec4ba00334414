#include <cfloat>

#include "harness/check.hpp"

namespace warpbook {
namespace {

void expect_columns(const Shape& shape, const std::vector<float>& scores,
                    const std::string& advice) {
  std::vector<int> expected;
  for (auto row = scores.begin(); row != scores.end(); row += shape.width) {
    expected.push_back(static_cast<int>(std::max_element(row, row + shape.width) - row));
  }
  auto columns = output<int>(shape.height);
  call("arg_max", input(scores), shape.width, shape.height, columns);
  expect_equal(columns, expected, advice);
}

// Most scores are `usual`, and about three in each row are `rare`.
std::vector<float> sprinkled(const Shape& shape, float usual, float rare) {
  std::vector<float> scores(shape.size());
  for (float& score : scores) score = random_between(0, shape.width / 3 + 1) == 0 ? rare : usual;
  return scores;
}

CASES(ArgMax,
      with_gpu_cases<Shape>(
          {{1, 1}, {2, 3}, {5, 8}, {31, 9}, {32, 40}, {33, 70}, {100, 37}, {3, 300}, {4099, 3}},
          {{1009, 2003}}));

TEST_P(ArgMax, FindsTheFirstLargest) {
  const Shape shape = GetParam();
  expect_columns(shape, random_floats(shape.size()), "Does each score travel with its column?");
  const auto expect = [&](const char* kind, const std::vector<float>& scores, const char* advice) {
    relabel(text(label(shape), ", ", kind));
    expect_columns(shape, scores, advice);
  };
  constexpr const char* kStart = "Can the value that a lane starts with beat a real score?";
  constexpr const char* kTies = "Of equal scores the lowest column wins, whichever lane holds it.";
  expect("negative scores", random_floats(shape.size(), -9, -1), kStart);
  expect("ties", sprinkled(shape, 1, std::nextafter(1.0F, 2.0F)), kTies);
  expect("ties of -0 and 0", sprinkled(shape, -0.0F, 0.0F), kTies);
  expect("some scores of INFINITY", sprinkled(shape, FLT_MAX, INFINITY), kTies);
  expect("the lowest floats", sprinkled(shape, -INFINITY, -FLT_MAX), kStart);
  expect("all -INFINITY", std::vector(shape.size(), -INFINITY), kStart);
}

CASES(LongRows, std::vector<Shape>{{70'001, 2}});

TEST_P(LongRows, FindsAColumnBeyond16Bits) {
  const Shape shape = GetParam();
  std::vector<float> scores = random_floats(shape.size());
  scores[random_between(1 << 16, shape.width - 1)] = 9;
  expect_columns(shape, scores, "A column may need a whole int.");
}

// The budget is for a single call.
CASES(Budget, std::vector<Shape>{{1000, 64}});

TEST_P(Budget, FindsTheLargest) {
  expect_columns(GetParam(), random_floats(GetParam().size()), "");
}

}  // namespace
}  // namespace warpbook
