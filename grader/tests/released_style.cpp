// A check as authors wrote them for the first release, with sentences of its own around ours.
#include "harness/check.hpp"

namespace warpbook {
namespace {

TEST_F(Case, Doubles) {
  relabel(text("with ", counted(3, "value")));
  const auto in = input<int>({1, 2, 3});
  auto out = output<int>(3);
  const Result result = call(Options{.timeline = true, .crowded = true}, "twice", in, out, 3);
  const std::string advice = "Double each one.";
  expect_equal(out, {2, 4, 6}, advice);
  require(describe_difference({"a"}, {"a"}, Order::exact).empty(), "equal lines differ");
  if (program_bytes().empty()) fail(std::string("there is no program"), Status::error);

  const Timeline timeline(result);
  const Step kernel = timeline.all(StepKind::kernel).at(0);
  const auto [where, reason] = timeline.obstacle(kernel, kernel);
  fail_at(where, "I saw " + to_string(result.launches.at(0)) + " in " + to_string(kernel) + "\n" +
                     reason + text("\nAnd ", describe_difference({}, {"a"}, Order::any)));
}

}  // namespace
}  // namespace warpbook
