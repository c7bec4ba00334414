#include "sums.hpp"

namespace warpbook {
namespace {

CASES(LastBlock, sum_sizes());

TEST_P(LastBlock, FinishesInOneLaunch) {
  const int n = GetParam();
  const Result result = expect_sum(n, "Does exactly one block find that it is the last?");
  require_many_blocks_and_no_host(n, result);
  require(on_gpu() || result.launches.size() == 1,
          text("the answer is right, but it took ", result.launches.size(),
               " launches and the task allows one"));
  expect_shorter_sum_after(n);
}

// The simulator runs blocks in the same order every time, so this looks at the PTX in the program.
TEST_F(Case, AddsInAFixedOrder) {
  relabel("looking for atomics on floats");
  const std::string program = program_bytes();
  const auto has = [&](const char* instruction) {
    return program.find(instruction) != std::string::npos;
  };
  require(
      std::ranges::none_of(
          std::array{"atom.add.f", "atom.global.add.f", "atom.cta.add.f", "atom.sys.add.f"}, has),
      "the program has one, so its result depends on which thread comes first\n"
      "Use an atomic only to count the blocks that have finished.");
}

}  // namespace
}  // namespace warpbook
