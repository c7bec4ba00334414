#include "sums.hpp"

namespace warpbook {
namespace {

CASES(LastBlock, with_gpu_cases<int>({1, 2, 33, 256, 257, 1025, 10'007, 70'001}, {4'000'037}));

TEST_P(LastBlock, FinishesInOneLaunch) {
  const int n = GetParam();
  const Result result = expect_sum(n, "Does exactly one block find that it is the last?");
  require_many_blocks_and_no_host(n, result);
  require(on_gpu() || result.launches.size() == 1,
          text("the answer is right, but it took ", result.launches.size(),
               " launches and the task allows one"));
  expect_shorter_sum_after(n);
}

CASES(Precision, inexact_arrays());

TEST_P(Precision, LosesNoMoreThanAFloat) { expect_inexact_sum(GetParam()); }

// The budget is for a single call. At this size the grid is at its limit, even with smaller blocks.
CASES(Budget, std::vector{270'001});

TEST_P(Budget, AddsEveryValue) { expect_sum(GetParam()); }

bool has_atomic_on_floats(std::string_view program) {
  for (auto at = program.find("atom."); at != std::string_view::npos;
       at = program.find("atom.", at + 1)) {
    const auto instruction = program.substr(at, program.find_first_of(" \t", at) - at);
    if (instruction.ends_with(".f32") || instruction.ends_with(".f64")) return true;
  }
  return false;
}

// The simulator runs blocks in the same order every time, so this looks at the PTX in the program.
TEST_F(Case, AddsInAFixedOrder) {
  relabel("looking for atomics on floats");
  require(!has_atomic_on_floats(program_bytes()),
          "the program has one, so its result depends on which thread comes first\n"
          "Use an atomic only to count the blocks that have finished.");
}

}  // namespace
}  // namespace warpbook
