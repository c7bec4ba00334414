#include "runtime/ordering/stream_races.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class StreamRacesTest : public PartTest {
 protected:
  Work access(std::uint64_t offset, bool writes) {
    return {cudaGraphNodeTypeMemcpy,
            [this, offset, writes] {
              races.note({buffer, offset}, 4, writes);
            },
            call.action()};
  }
  std::vector<FindingKind> found() {
    queue.run_all();
    return findings.kinds;
  }

  const Allocation* buffer = buffers.holding(allocate(64));
  const StreamPtr one = new_stream(), two = new_stream();
};

TEST_F(StreamRacesTest, OneSharedByteInUnorderedStreamsIsARace) {
  queue.push(one, access(0, true));
  queue.push(two, access(3, false));
  EXPECT_EQ(found(), std::vector{FindingKind::race});
}

TEST_F(StreamRacesTest, NeighbouringBytesAndSharedReadsAreNone) {
  for (const StreamPtr& stream : {one, two}) {
    queue.push(stream, access(stream == one ? 0 : 4, true));
    queue.push(stream, access(8, false));
  }
  EXPECT_TRUE(found().empty());
}

TEST_F(StreamRacesTest, AMarkOrAWaitOrdersThem) {
  const Mark first = queue.push(one, access(0, true));
  queue.run_until(queue.push(two, access(0, true), first));
  queue.push(one, access(0, true));
  EXPECT_TRUE(found().empty());
}

TEST_F(StreamRacesTest, AReadThatOvertakesItsWriteIsNotAlsoCalledUnwritten) {
  const auto read = [&] {
    races.note({buffer, 0}, 4, false);
    races.add({FindingKind::uninitialized, Severity::error, {}, {}, {}});
  };
  queue.push(one, access(0, true));
  queue.push(two, {cudaGraphNodeTypeKernel, read, call.action()});
  EXPECT_EQ(found(), std::vector{FindingKind::race});
}

}  // namespace
}  // namespace warpbook::sim::cudart
