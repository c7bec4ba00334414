#include "runtime/streams/captures.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class CapturesTest : public PartTest {
 protected:
  CapturesTest() { captures.begin(origin, cudaStreamCaptureModeGlobal); }

  cudaError_t end() {
    return error_of([&] { captures.end(origin, &graph); });
  }

  const StreamPtr origin = new_stream(), side = new_stream();
  cudaGraph_t graph = nullptr;
};

TEST_F(CapturesTest, AForkAndAJoinBecomeEdges) {
  streams.submit(origin, work('a'));
  Captures::join(side, origin->capturing);
  streams.submit(origin, work('b'));
  streams.submit(side, work('c'));
  Captures::join(origin, side->capturing);
  streams.submit(origin, work('d'));
  ASSERT_EQ(end(), cudaSuccess);
  EXPECT_TRUE(queue.idle());
  streams.run_in_turn(side, ExecutableGraph(graphs.definitions[graph]).as_work());
  EXPECT_EQ(ran, "acbd");
}

TEST_F(CapturesTest, AStreamThatDoesNotLeadBackFailsTheEnd) {
  Captures::join(side, origin->capturing);
  streams.submit(side, work('a'));
  EXPECT_EQ(end(), cudaErrorStreamCaptureUnjoined);
  EXPECT_EQ(side->capturing.capture, nullptr);
}

TEST_F(CapturesTest, WorkInTheLegacyStreamSpoilsIt) {
  EXPECT_EQ(error_of([&] { streams.submit(streams[nullptr], work('a')); }),
            cudaErrorStreamCaptureImplicit);
  EXPECT_EQ(end(), cudaErrorStreamCaptureInvalidated);
  EXPECT_EQ(graph, nullptr);
}

TEST_F(CapturesTest, OnlyARelaxedThreadMayMakeAnUnsafeCall) {
  thread.capture_mode = cudaStreamCaptureModeRelaxed;
  EXPECT_EQ(error_of([&] { captures.forbid_unless_relaxed(); }), cudaSuccess);
  thread.capture_mode = cudaStreamCaptureModeGlobal;
  EXPECT_EQ(error_of([&] { captures.forbid_unless_relaxed(); }), cudaErrorStreamCaptureUnsupported);
}

TEST_F(CapturesTest, AnotherThreadCannotEndIt) {
  ThreadState other;
  call.begin("cudaTest", other);
  EXPECT_EQ(end(), cudaErrorStreamCaptureWrongThread);
}

}  // namespace
}  // namespace warpbook::sim::cudart
