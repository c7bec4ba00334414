#include "harness/check.hpp"

namespace warpbook {
namespace {

constexpr std::size_t kMembers = 8, kY = 1, kVy = 4;
constexpr int kBudgetSize = 16'384;

// The size of a block is not promised, so it varies.
Configuration thread_for_each(int n) {
  const int threads = n % 2 == 0 ? 256 : 128;
  return {{(n + threads - 1) / threads}, {threads}};
}

CASES(StructOfArrays, with_gpu_cases<int>({1, 2, 5, 32, 33, 257, 1031, kBudgetSize}, {300'007}));

TEST_P(StructOfArrays, MovesOnlyY) {
  const int n = GetParam();
  const auto before = input(random_floats(kMembers * n));
  auto packed = output<float>(before.size());
  launch("pack", thread_for_each(n), before, packed, n);

  // A product with a power of two is exact, so fusing it with the sum changes nothing.
  auto storage = in_out(packed.values);
  std::vector<float> expected = before.values;
  for (const float seconds : {0.25F, 2.0F}) {
    launch("fall", thread_for_each(n), storage, n, seconds);
    for (std::size_t i = 0; i < expected.size(); i += kMembers) {
      expected[i + kY] += expected[i + kVy] * seconds;
    }
  }

  auto after = output<float>(before.size())
                   .with_channels({"x", "y", "z", "vx", "vy", "vz", "mass", "charge"});
  launch("unpack", thread_for_each(n), input(storage.values), after, n);
  expect_equal(after, expected, Message{"ch08-layouts-agree"});
}

// The budget counts `fall` alone. Any floats are some particles, whatever the layout.
struct FallOnly {
  int n;
};

std::string label(const FallOnly& only) { return text("fall alone, n = ", only.n); }

CASES(Budget, std::vector<FallOnly>{{kBudgetSize}});

TEST_P(Budget, RunsWithoutAFault) {
  const int n = GetParam().n;
  auto storage = in_out(random_floats(kMembers * n));
  launch("fall", thread_for_each(n), storage, n, 0.25F);
}

}  // namespace
}  // namespace warpbook
