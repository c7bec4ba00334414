#include "runtime/runtime.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class RuntimeTest : public testing::Test {
 protected:
  RuntimeTest() { runtime.call.begin("cudaTest", thread); }

  ThreadState thread;
  MemoryFile output;
  Runtime runtime{{.report_path = "/dev/null"}, output.get()};
};

TEST_F(RuntimeTest, AResetClearsTheFaultTheBuffersAndTheHandles) {
  const void* buffer = runtime.buffers.allocate(8, MemoryKind::device);
  cudaStream_t stream = runtime.streams.create(true);
  cudaEvent_t event = runtime.events.add();
  runtime.fault.error = cudaErrorAssert;
  EXPECT_EQ(error_of([&] { runtime.require_usable(); }), cudaErrorAssert);
  runtime.reset_device();
  EXPECT_EQ(error_of([&] { runtime.require_usable(); }), cudaSuccess);
  EXPECT_EQ(runtime.buffers.holding(buffer), nullptr);
  EXPECT_EQ(error_of([&] { runtime.streams[stream]; }), cudaErrorInvalidResourceHandle);
  EXPECT_FALSE(runtime.events.contains(event));
}

TEST_F(RuntimeTest, NothingLeaksAfterAFault) {
  runtime.buffers.allocate(8, MemoryKind::device);
  EXPECT_EQ(runtime.report_leaks(), 1);
  runtime.fault.error = cudaErrorAssert;
  EXPECT_EQ(runtime.report_leaks(), 0);
}

TEST_F(RuntimeTest, ASilentDrainDropsWhatKernelsPrinted) {
  runtime.printed.append("dropped");
  runtime.drain_silently();
  runtime.printed.append("kept");
  runtime.printed.flush();
  EXPECT_EQ(output.text(), "kept");
}

}  // namespace
}  // namespace warpbook::sim::cudart
