#include "runtime/ordering/timeline.hpp"

#include <utility>

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class TimelineTest : public PartTest {
 protected:
  using Edges = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

  TimelineTest() { timeline.restart(true); }

  Edges edges() {
    Edges all;
    for (const auto& [before, after] : timeline.edges()) all.emplace_back(before, after);
    return all;
  }
};

TEST_F(TimelineTest, HasTheOrderThatCudaGuarantees) {
  streams.submit(new_stream(), work('a'));
  streams.submit(new_stream(false), work('b'));
  streams.submit(streams[nullptr], work('c'));
  streams.wait_for_device();
  EXPECT_EQ(edges(), (Edges{{0, 2}, {0, 3}, {1, 3}, {2, 3}}));
  EXPECT_NE(timeline.step(0).stream, 0);
  EXPECT_EQ(timeline.step(2).stream, 0);
  EXPECT_EQ(timeline.step(3).kind, WarpbookSimStepKind::host_wait);
}

TEST_F(TimelineTest, HasNoEdgeFromAnEarlierTimeline) {
  const StreamPtr stream = new_stream();
  const Mark earlier = queue.push(stream, work('a'));
  timeline.restart(true);
  queue.push(stream, work('b'), earlier);
  EXPECT_EQ(timeline.size(), 1);
  EXPECT_EQ(edges(), Edges{});
}

}  // namespace
}  // namespace warpbook::sim::cudart
