#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Lists {
  int count, shortest, longest;
};

std::string label(const Lists& lists) {
  return text(counted(lists.count, "list"), " of ", lists.shortest, " to ", lists.longest,
              " values");
}

CASES(Groups, with_gpu_cases<Lists>({{1, 2, 7},
                                     {2, 1, 8},
                                     {4, 8, 9},
                                     {5, 9, 20},
                                     {31, 0, 3},
                                     {33, 0, 20},
                                     {3, 300, 500},
                                     {257, 0, 9},
                                     {1024, 0, 80}},
                                    {{50'003, 0, 80}}));

TEST_P(Groups, SumsEveryList) {
  const Lists lists = GetParam();
  // Long lists have sums that fit an int, but not a float.
  const int most = lists.longest < 80 ? 999 : 2'000'000'000 / lists.longest;
  std::vector<int> values, starts{0}, expected;
  for (int list = 0; list < lists.count; ++list) {
    const auto items = random_integers(random_between(lists.shortest, lists.longest), -most, most);
    values.insert(values.end(), items.begin(), items.end());
    starts.push_back(static_cast<int>(values.size()));
    expected.push_back(std::accumulate(items.begin(), items.end(), 0));
  }
  auto sums = output<int>(lists.count);
  call("sum_lists", input(values), input(starts), lists.count, sums);
  expect_equal(sums, expected, Message{"ch09-own-list"});
}

}  // namespace
}  // namespace warpbook
