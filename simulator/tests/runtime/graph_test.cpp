#include "runtime/streams/graph.hpp"

#include <array>

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class GraphTest : public PartTest {
 protected:
  cudaGraph_t graph = graphs.definitions.add();
  cudaGraphNode_t first = graphs.add_node(graph, work('a'), {});
  cudaGraphNode_t second = graphs.add_node(graph, work('b'), std::array{first});
};

TEST_F(GraphTest, ADisabledNodeIsSkipped) {
  ExecutableGraph executable(graphs.definitions[graph]);
  executable.step_of(first).enabled = false;
  streams.run_in_turn(new_stream(), executable.as_work());
  EXPECT_EQ(ran, "b");
}

TEST_F(GraphTest, ACycleCannotBeInstantiated) {
  graphs.nodes[first].dependencies.push_back(second);
  EXPECT_EQ(error_of([&] { return ExecutableGraph(graphs.definitions[graph]); }),
            cudaErrorInvalidValue);
}

TEST_F(GraphTest, ANodeCannotDependOnAnotherGraphs) {
  EXPECT_EQ(error_of([&] { graphs.add_node(graphs.definitions.add(), {}, std::array{first}); }),
            cudaErrorInvalidValue);
}

}  // namespace
}  // namespace warpbook::sim::cudart
