#include "runtime/streams/host_functions.hpp"

#include "tests/runtime/part_test.hpp"

namespace warpbook::sim::cudart {
namespace {

class HostFunctionsTest : public PartTest {
 protected:
  HostFunctions functions{printed, fault, call};
  int calls = 0;
  const cudaHostNodeParams counting{[](void* count) { ++*static_cast<int*>(count); }, &calls};
};

TEST_F(HostFunctionsTest, ACallbacksOwnCallsLeaveNoTrace) {
  bool was_in_callback = false;
  functions
      .callback_work([&](cudaError_t) {
        was_in_callback = thread.in_callback;
        call.begin("cudaNested", thread);
        thread.last_error = cudaErrorNotPermitted;
      })
      .run();
  EXPECT_TRUE(was_in_callback);
  EXPECT_FALSE(thread.in_callback);
  EXPECT_STREQ(call.name(), "cudaTest");
  EXPECT_EQ(thread.last_error, cudaSuccess);
}

TEST_F(HostFunctionsTest, AfterAFaultACallbackIsToldAndAFunctionIsLeftOut) {
  cudaError_t told = cudaSuccess;
  const Work callback = functions.callback_work([&](cudaError_t error) { told = error; });
  const Work function = functions.work(counting);
  fault.error = cudaErrorAssert;
  callback.run();
  function.run();
  EXPECT_EQ(told, cudaErrorAssert);
  EXPECT_EQ(calls, 0);
}

TEST_F(HostFunctionsTest, NoneRunsAtExit) {
  const Work function = functions.work(counting);
  function.run();
  functions.skipping = true;
  function.run();
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace warpbook::sim::cudart
