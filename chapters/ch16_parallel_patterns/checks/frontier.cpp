#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Graph {
  std::vector<int> starts{0}, targets;

  void end_vertex() { starts.push_back(static_cast<int>(targets.size())); }
  [[nodiscard]] int vertices() const { return static_cast<int>(starts.size()) - 1; }
};

void expect_distances(const Graph& graph, int source) {
  std::vector<int> expected(graph.vertices(), -1), queue{source};
  expected[source] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int vertex = queue[head];
    for (int edge = graph.starts[vertex]; edge < graph.starts[vertex + 1]; ++edge) {
      const int target = graph.targets[edge];
      if (expected[target] >= 0) continue;
      expected[target] = expected[vertex] + 1;
      queue.push_back(target);
    }
  }
  auto distance = output<int>(expected.size()), scratch = output<int>(2 * expected.size() + 1);
  call("search", input(graph.starts), input(graph.targets), graph.vertices(), source, distance,
       scratch);
  expect_equal(distance, expected, Message{"ch16-unreached"});
}

struct Grid {
  int width, height;
};

std::string label(const Grid& grid) { return text("a grid of ", grid.width, " x ", grid.height); }

// The first frontier is wider than a warp, or a race would draw the advice to add __syncwarp().
TEST_F(Case, ManyThreadsReachOneVertex) {
  constexpr int kMiddle = 40;
  relabel(Message{"ch16-case-diamond", {{"middle", kMiddle}}});
  Graph graph;
  for (int vertex = 1; vertex <= kMiddle; ++vertex) graph.targets.push_back(vertex);
  graph.end_vertex();
  for (int vertex = 1; vertex <= kMiddle; ++vertex) {
    graph.targets.push_back(kMiddle + 1);
    graph.end_vertex();
  }
  graph.end_vertex();
  expect_distances(graph, 0);
}

CASES(Grids, std::vector<Grid>{{2, 1}, {5, 1}, {3, 3}, {17, 9}, {660, 3}, {90, 70}});

// Many shortest paths lead to each vertex, so a list with repeats soon outgrows its room.
TEST_P(Grids, AreCrossedFromACorner) {
  const auto [width, height] = GetParam();
  Graph graph;
  for (int vertex = 0; vertex < width * height; ++vertex) {
    if (vertex % width > 0) graph.targets.push_back(vertex - 1);
    if (vertex % width < width - 1) graph.targets.push_back(vertex + 1);
    if (vertex >= width) graph.targets.push_back(vertex - width);
    if (vertex < width * (height - 1)) graph.targets.push_back(vertex + width);
    graph.end_vertex();
  }
  expect_distances(graph, 0);
}

// The source has `fan` edges, and the others up to 6.
struct Web {
  int vertices, fan;
};

std::string label(const Web& web) {
  return text("a random graph of ", web.vertices, web.vertices == 1 ? " vertex" : " vertices");
}

CASES(Webs, with_large_cases<Web>({{1, 1}, {7, 2}, {40, 300}, {1025, 3}, {10'007, 200}},
                                  {{1'000'000, 5}}));

TEST_P(Webs, MayLeaveVerticesUnreached) {
  const auto [vertices, fan] = GetParam();
  const int source = vertices * 2 / 3;
  Graph graph;
  for (int vertex = 0; vertex < vertices; ++vertex) {
    for (auto edges = vertex == source ? fan : random_between(0, 6); edges > 0; --edges) {
      graph.targets.push_back(static_cast<int>(random_between(0, vertices - 1)));
    }
    graph.end_vertex();
  }
  expect_distances(graph, source);
}

}  // namespace
}  // namespace warpbook
