#include "harness/check.hpp"

namespace warpbook {
namespace {

// `long_rows` of the rows have up to `longest` values, and the others up to 64.
struct Rows {
  int count, long_rows, longest;
};

std::string label(const Rows& rows) {
  return text(counted(rows.count, "row"), ", the longest of ", rows.longest);
}

std::vector<int> random_starts(const Rows& rows) {
  std::vector<int> lengths = random_integers(rows.count, 0, std::min(rows.longest, 64));
  for (int row = 1; row < rows.count; row += 5) lengths[row] = 0;
  for (int i = 0; i < rows.long_rows; ++i) {
    lengths[rows.count - 1 - i * (rows.count / rows.long_rows)] =
        std::max(rows.longest >> i, 65 + i);
  }
  if (rows.long_rows == 0) lengths[0] = rows.longest;
  std::vector<int> starts(rows.count + 1);
  std::partial_sum(lengths.begin(), lengths.end(), starts.begin() + 1);
  return starts;
}

// The last small case has more rows than a GPU lets launches wait.
CASES(ChildLaunch,
      with_large_cases<Rows>(
          {{1, 0, 3}, {7, 0, 64}, {1, 1, 65}, {6, 3, 1025}, {9, 2, 10'007}, {2600, 20, 20'001}},
          {{20'000, 100, 1'600'001}}));

TEST_P(ChildLaunch, LevelsEveryRow) {
  constexpr int kFarthest = 1'000'000'000;
  const Rows rows = GetParam();
  const auto starts = input(random_starts(rows));
  std::vector<int> before, expected;
  for (int row = 0; row < rows.count; ++row) {
    const auto length = starts[row + 1] - starts[row];
    const auto own = random_integers(length, row % 2 == 0 ? 1 : -kFarthest, kFarthest);
    const int lowest = own.empty() ? 0 : std::ranges::min(own);
    for (const int value : own) {
      before.push_back(value);
      expected.push_back(value - lowest);
    }
  }
  auto values = in_out(before);
  auto scratch = output<int>(rows.count);
  const Result result = call("level_rows", values, starts, rows.count, scratch);
  expect_equal(values, expected);
  require(result.calls.bytes_to_host == 0, Message{"ch16-asked-the-host"});
}

}  // namespace
}  // namespace warpbook
