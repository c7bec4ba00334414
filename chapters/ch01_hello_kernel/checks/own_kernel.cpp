#include "printing.hpp"

namespace warpbook {
namespace {

TEST_F(Case, MainRuns) { run_main(); }

CASES(Crowds, crowds());

TEST_P(Crowds, EveryThreadChants) {
  const Crowd crowd = GetParam();
  const int team = static_cast<int>(random_between(1, 99));
  relabel(text(label(crowd), ", team = ", team));
  const Result result = call("fill_stadium", crowd.blocks, crowd.threads, team);
  const std::string chant = text("Go, team ", team, "!");
  // What only the driver's own wait brings out lands on standard error.
  require(result.errors.find(chant) == std::string::npos, Message{"ch01-printed-too-late"});
  expect_from_each_thread(result, chant, crowd);
}

}  // namespace
}  // namespace warpbook
