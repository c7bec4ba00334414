#include "vector_add.hpp"

namespace warpbook {
namespace {

// One block cannot be larger than the last of these.
CASES(FiveElements, std::vector<int>{5, 1, 33, 1024});

TEST_P(FiveElements, EachThreadAddsOnePair) {
  const int n = GetParam();
  auto a = addends(n), b = addends(n), c = abridged_output<float>(n);
  const Result result = launch("add", {.grid = {1}, .block = {n}}, a, b, c);
  expect_sums(c, std::move(a), b);
  // Two loads and a store are enough. The rest is room for an answer in several steps.
  require_spread(result, 12);
}

}  // namespace
}  // namespace warpbook
