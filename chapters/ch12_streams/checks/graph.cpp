#include <span>

#include "streams.hpp"

namespace warpbook {
namespace {

struct Pluck {
  int n, steps;
};

std::string label(const Pluck& pluck) {
  return text("n = ", pluck.n, ", ", counted(pluck.steps, "step"));
}

void step_on_cpu(std::span<int> height, std::span<int> speed) {
  for (std::size_t i = 1; i + 1 < height.size(); ++i) {
    speed[i] += (height[i - 1] - 2 * height[i] + height[i + 1]) / 4;
  }
  for (std::size_t i = 1; i + 1 < height.size(); ++i) height[i] += speed[i];
}

// A graph may hold a batch of steps, with a second graph for the remainder.
constexpr std::size_t kMostGraphs = 2;
constexpr std::size_t kLargestBatch = 100;

void require_replay(const Timeline& timeline, std::size_t steps) {
  const std::vector<Step> kernels = timeline.all(StepKind::kernel);
  for (const Step& kernel : kernels) {
    if (kernel.from_graph) continue;
    fail_at(kernel.where, Message{"ch12-outside-graph", {{"kernel", to_message(kernel)}}});
  }
  const std::vector<Step> launches = timeline.all(StepKind::graph_launch);
  require(!kernels.empty() && !launches.empty(), Message{"ch12-no-launch"});
  if (const auto built = timeline.all(StepKind::graph_instantiation); built.size() > kMostGraphs) {
    fail_at(built.back().where, Message{"ch12-many-graphs", {{"count", built.size()}}});
  }
  if (launches.size() > steps) {
    fail_at(launches.back().where,
            Message{"ch12-many-graph-launches", {{"launches", launches.size()}, {"steps", steps}}});
  }
  if (steps > kLargestBatch && launches.size() == 1) {
    fail_at(launches.back().where, Message{"ch12-no-replay", {{"steps", steps}}});
  }
  require_queued_together(timeline, kernels.front(), launches.back(),
                          Message{"ch12-graphs-in-order"});
  require_all_awaited(timeline);
}

// Of a wrong result, this says more than its numbers would.
void explain_missing_kernels(const Timeline& timeline, std::size_t steps) {
  const std::vector<Step> built = timeline.all(StepKind::graph_instantiation);
  const std::vector<Step> launches = timeline.all(StepKind::graph_launch);
  const std::size_t kernels = timeline.all(StepKind::kernel).size();
  if (built.empty() || kernels >= 2 * steps) return;
  fail_at((launches.empty() ? built : launches).back().where,
          Message{"ch12-missing-kernels",
                  {{"kernels", kernels}, {"expected", 2 * steps}, {"launches", launches.size()}}});
}

constexpr int kMostSteps = 1000;

CASES(Graph, with_large_cases<Pluck>({{5, 1}, {5, 3}, {5, 0}, {300, 101}, {10'007, 6}},
                                     {{257, kMostSteps}, {kLongestArray, 1}}));

TEST_P(Graph, ReplaysOneStep) {
  const auto [n, steps] = GetParam();
  auto height = in_out(random_integers(n, -10'000, 10'000));
  auto speed = in_out(random_integers(n, -100, 100));
  std::vector<int> heights = height.values, speeds = speed.values;
  for (int step = 0; step < steps; ++step) step_on_cpu(heights, speeds);

  const bool has_timeline = steps < kMostSteps;  // So many could overfill one.
  const Timeline timeline(
      call(Options{.timeline = has_timeline}, "vibrate", height, speed, n, steps));
  if (height.values != heights) explain_missing_kernels(timeline, steps);
  expect_equal(height, heights);
  expect_equal(speed, speeds);
  if (has_timeline && steps > 0 && !on_gpu()) require_replay(timeline, steps);
}

}  // namespace
}  // namespace warpbook
