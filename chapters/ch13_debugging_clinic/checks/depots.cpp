#include "harness/check.hpp"

namespace warpbook {
namespace {

// In a town of 100 x 100 streets, every depot reaches every customer.
constexpr int kEverywhere = 200;

void expect_depots(int n, int depot_count, int reach) {
  relabel(Message{"ch13-case-depots", {{"n", n}, {"depots", depot_count}, {"reach", reach}}});
  const auto customers = input(random_integers(2UL * n, -50, 50)).with_channels({"x", "y"});
  const auto depots = input(random_integers(2UL * depot_count, -50, 50)).with_channels({"x", "y"});
  std::vector<int> expected(n, -1);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    int shortest = reach + 1;
    for (std::size_t depot = 0; 2 * depot < depots.size(); ++depot) {
      const int distance = std::abs(customers[2 * i] - depots[2 * depot]) +
                           std::abs(customers[2 * i + 1] - depots[2 * depot + 1]);
      if (distance >= shortest) continue;
      shortest = distance;
      expected[i] = static_cast<int>(depot);
    }
  }
  auto chosen = output<int>(n);
  call("assign_depots", customers, n, depots, depot_count, reach, chosen);
  expect_equal(chosen, expected);
}

CASES(Depots, with_gpu_cases<int>({1, 5, 33, 256, 257, 10'007}, {1'000'003}));

TEST_P(Depots, ChoosesTheNearestInReach) {
  expect_depots(GetParam(), 3, kEverywhere);
  expect_depots(GetParam(), 1, 25);
  expect_depots(GetParam(), 11, 15);
}

}  // namespace
}  // namespace warpbook
