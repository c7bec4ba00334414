#include "harness/timeline.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "harness/tests/outline.hpp"

namespace warpbook {
namespace {

using enum WarpbookSimStepKind;

struct Issued {
  StepKind kind;
  std::uint64_t stream;
};

// Step i stands on line i + 1.
Timeline timeline_of(const std::vector<Issued>& issued, const std::vector<WarpbookSimEdge>& edges) {
  Result result;
  for (const auto [kind, stream] : issued) {
    WarpbookSimStep& step = result.steps.emplace_back();
    step.kind = kind;
    step.stream = stream;
    step.line = result.steps.size();
  }
  result.edges = edges;
  return Timeline(result);
}

std::uint32_t blamed_line(const Timeline& timeline) {
  return timeline.obstacle(timeline.steps().back(), timeline.steps().front()).where.line;
}

bool has_path(const std::vector<WarpbookSimEdge>& edges, std::size_t from, std::size_t to) {
  return std::ranges::any_of(edges, [&](const WarpbookSimEdge& edge) {
    return edge.before == from && (edge.after == to || has_path(edges, edge.after, to));
  });
}

TEST(Timeline, AStepPrecedesExactlyWhatItsEdgesLeadTo) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::vector<WarpbookSimEdge> edges(random() % 12);
    for (WarpbookSimEdge& edge : edges) {
      edge.after = 1 + random() % 7;
      edge.before = random() % edge.after;
    }
    const Timeline timeline = timeline_of(std::vector<Issued>(8, {kernel, 1}), edges);
    for (const Step& one : timeline.steps()) {
      for (const Step& other : timeline.steps()) {
        const bool forward = has_path(edges, one.index, other.index);
        EXPECT_EQ(timeline.precedes(one, other), forward);
        EXPECT_EQ(timeline.may_overlap(one, other),
                  one.index != other.index && !forward && !has_path(edges, other.index, one.index));
      }
    }
  }
}

TEST(Timeline, BlamesTheHostsWaitBetweenTwoSteps) {
  EXPECT_EQ(blamed_line(timeline_of({{kernel, 1}, {host_wait, 0}, {kernel, 2}}, {{0, 1}, {1, 2}})),
            2U);
}

TEST(Timeline, BlamesNoWaitThatWasForOtherWork) {
  EXPECT_EQ(blamed_line(timeline_of({{kernel, 1}, {host_wait, 0}, {kernel, 1}}, {{0, 2}, {1, 2}})),
            3U);
}

TEST(Timeline, BlamesWorkInTheDefaultStream) {
  const Timeline timeline =
      timeline_of({{copy_to_device, 1}, {kernel, 0}, {copy_to_device, 2}}, {{0, 1}, {1, 2}});
  EXPECT_EQ(blamed_line(timeline), 2U);
}

TEST(Timeline, BlamesTheWaitForAnEvent) {
  const Timeline timeline = timeline_of(
      {{kernel, 1}, {event_record, 1}, {event_wait, 2}, {kernel, 2}}, {{0, 1}, {1, 2}, {2, 3}});
  EXPECT_EQ(blamed_line(timeline), 3U);
}

TEST(Timeline, NamesAStepWithItsLine) {
  const Timeline timeline = timeline_of({{kernel, 1}, {copy_to_host, 1}}, {});
  ASSERT_EQ(timeline.all(copy_to_host).size(), 1U);
  EXPECT_EQ(outline(to_message(timeline.all(copy_to_host)[0])),
            "harness-step-on-line(harness-step-copy-to-host, 2)");
}

}  // namespace
}  // namespace warpbook
