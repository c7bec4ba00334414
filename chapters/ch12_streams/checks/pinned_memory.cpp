#include "streams.hpp"

namespace warpbook {
namespace {

CASES(PinnedMemory, wave_sizes());

TEST_P(PinnedMemory, QueuesCopiesThatNeedNoHelp) {
  const int n = GetParam();
  auto recording = in_out(random_integers<short>(n, -16'000, 16'000)).on_host();
  std::vector<short> expected = recording.values;
  for (short& sample : expected) sample *= 2;
  const Result result = call(kWithTimeline, "make_louder", recording, n);
  expect_equal(recording, expected);
  if (on_gpu()) return;

  const Timeline timeline(result);
  const std::uint64_t bytes = n * sizeof(short);  // The kernel might do the converting.
  const Step in = pinned_copies(timeline, StepKind::copy_to_device, bytes).front();
  const Step out = pinned_copies(timeline, StepKind::copy_to_host, bytes).back();
  const std::string advice = "The stream keeps the three in order, so the host need not.";
  require_queued_together(timeline, in, out, advice);
  if (out.name == "cudaMemcpy") {
    right_but(out.where, "cudaMemcpy holds the host up, whatever the memory\n",
              "Queue the copy back as well, and wait afterwards.");
  }
}

}  // namespace
}  // namespace warpbook
