#include "runtime/streams/streams.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

using StreamsTest = PartTest;

TEST_F(StreamsTest, AWaitRunsOnlyWhatItImplies) {
  const StreamPtr one = new_stream(), two = new_stream();
  streams.submit(one, work('a'));
  streams.submit(two, work('x'));
  streams.submit(one, work('b'));
  EXPECT_EQ(ran, "");
  streams.wait_for({end_of(one)});
  EXPECT_EQ(ran, "ab");
  EXPECT_FALSE(queue.idle());
}

TEST_F(StreamsTest, LaterWorkGoesFirstWhereTheOrderIsOpen) {
  streams.submit(new_stream(), work('a'));
  streams.submit(new_stream(), work('b'));
  streams.wait_for_device();
  EXPECT_EQ(ran, "ba");
}

TEST_F(StreamsTest, TheLegacyStreamTakesTurnsWithBlockingStreamsOnly) {
  streams.submit(new_stream(), work('a'));
  streams.submit(new_stream(false), work('x'));
  streams.run_in_turn(streams[nullptr], work('b'));
  EXPECT_EQ(ran, "ab");
}

TEST_F(StreamsTest, WorkCanWaitForAMarkInAnotherStream) {
  const StreamPtr one = new_stream();
  const Mark mark = queue.push(one, work('a'));
  queue.push(one, work('x'));
  queue.run_until(queue.push(new_stream(), work('b'), mark));
  EXPECT_EQ(ran, "ab");
}

TEST_F(StreamsTest, AFullQueueMakesTheHostWait) {
  const StreamPtr stream = new_stream();
  for (int i = 0; i < 1026; ++i) streams.submit(stream, work('a'));
  EXPECT_EQ(ran, "aa");
}

TEST_F(StreamsTest, PendingWorkIsDoneWhenAskedAboutTwice) {
  const StreamPtr stream = new_stream();
  streams.submit(stream, work('a'));
  EXPECT_EQ(streams.poll({end_of(stream)}, stream->polled), cudaErrorNotReady);
  EXPECT_EQ(ran, "");
  EXPECT_EQ(streams.poll({end_of(stream)}, stream->polled), cudaSuccess);
  EXPECT_EQ(ran, "a");
}

TEST_F(StreamsTest, AQuestionAboutFinishedWorkDoesNotCountForLaterWork) {
  const StreamPtr stream = new_stream();
  for (const char name : {'a', 'b'}) {
    streams.submit(stream, work(name));
    EXPECT_EQ(streams.poll({end_of(stream)}, stream->polled), cudaErrorNotReady);
    streams.wait_for_device();
  }
}

TEST_F(StreamsTest, ADestroyedStreamLosesItsHandleButKeepsItsWork) {
  cudaStream_t handle = streams.create(true);
  streams.submit(streams[handle], work('a'));
  streams.destroy(handle);
  EXPECT_EQ(error_of([&] { streams[handle]; }), cudaErrorInvalidResourceHandle);
  streams.wait_for_device();
  EXPECT_EQ(ran, "a");
}

TEST_F(StreamsTest, EachThreadHasItsOwnPerThreadStream) {
  const StreamPtr own = streams[cudaStreamPerThread];
  thread.per_thread_default_stream = true;
  EXPECT_EQ(streams[nullptr], own);
  ThreadState other;
  call.begin("cudaTest", other);
  EXPECT_NE(streams[cudaStreamPerThread], own);
  EXPECT_EQ(streams[nullptr], queue.legacy_stream());
}

TEST_F(StreamsTest, ABlockingWaitPrintsAndThenFailsWithAKernelsError) {
  printed.append("hello");
  streams.wait_for({}, Printing::held);
  EXPECT_EQ(output.text(), "");
  fault.error = cudaErrorAssert;
  EXPECT_EQ(error_of([&] { streams.wait_for_device(); }), cudaErrorAssert);
  EXPECT_EQ(output.text(), "hello");
}

}  // namespace
}  // namespace warpbook::sim::cudart
