#include <gtest/gtest.h>

#include "harness/events.hpp"
#include "harness/process_tree.hpp"
#include "harness/session.hpp"

namespace warpbook {
namespace {

// Passes on what GoogleTest's own assertions say. The grader keeps a case's first failure.
class FailureListener : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!part.failed()) return;
    // A failure with no file is an exception that escaped from the check itself.
    const Status status = part.file_name() != nullptr ? Status::wrong_answer : Status::error;
    emit("failure", {{"status", name_of(status)}, {"message", Text(part.message())}});
  }
};

}  // namespace
}  // namespace warpbook

int main(int argc, char** argv) {
  warpbook::supervise_descendants();
  testing::InitGoogleTest(&argc, argv);
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new warpbook::FailureListener);

  const int status = RUN_ALL_TESTS();
  warpbook::session().end_process();
  // The grader demands this event, since a status of 0 alone proves nothing.
  warpbook::emit("finished");
  return status;
}
