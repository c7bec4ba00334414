// What this chapter's checks ask of a timeline. Only the simulator has one.
#pragma once

#include "harness/check.hpp"

namespace warpbook {

inline constexpr Options kWithTimeline{.timeline = true};

// The order of the steps hardly depends on the size, so a few sizes do.
inline std::vector<int> wave_sizes() { return with_gpu_cases<int>({1, 257, 10'007}, {4'000'037}); }

// Exact for a power of two.
inline std::vector<float> scaled(std::vector<float> wave, float gain) {
  for (float& sample : wave) sample *= gain;
  return wave;
}

[[noreturn]] inline void right_but(const SourceLine& where, const auto&... why) {
  fail_at(where, text("the answer is right, but ", why...));
}

inline Step last_launch(const Timeline& timeline, const std::string& kernel) {
  const std::vector<Step> kernels = timeline.all(StepKind::kernel);
  const auto found = std::ranges::find(kernels.rbegin(), kernels.rend(), kernel, &Step::name);
  require(found != kernels.rend(),
          text("the kernel `", kernel, "` never ran\nKeep the kernels that the exercise gives."));
  return *found;
}

// The copies of one direction, which must be pinned and carry all the data.
inline std::vector<Step> pinned_copies(const Timeline& timeline, StepKind direction,
                                       std::uint64_t bytes) {
  const std::vector<Step> copies = timeline.all(direction);
  std::uint64_t moved = 0;
  for (const Step& copy : copies) {
    moved += copy.bytes;
    if (!copy.pageable) continue;
    right_but(copy.where, to_string(copy), " uses pageable memory\n",
              "The GPU cannot reach such memory by itself, so the host has to help with the copy.");
  }
  if (moved < bytes) {
    right_but({}, "only ", moved, " of ", bytes, " bytes were copied to the ",
              direction == StepKind::copy_to_host ? "host" : "device",
              "\nThe task is to copy the data in, compute in device memory, and copy it out.");
  }
  return copies;
}

// The host must not wait for `first` until it has queued `last`.
inline void require_queued_together(const Timeline& timeline, const Step& first, const Step& last,
                                    const std::string& advice) {
  for (const Step& wait : timeline.all(StepKind::host_wait)) {
    if (!timeline.precedes(first, wait) || wait.index > last.index) continue;
    right_but(wait.where, "the host waits in ", to_string(wait), " before it has queued ",
              to_string(last), "\n", advice);
  }
}

inline void require_awaited(const Timeline& timeline, const Step& work) {
  const auto covers = [&](const Step& wait) { return timeline.precedes(work, wait); };
  if (std::ranges::any_of(timeline.all(StepKind::host_wait), covers)) return;
  fail_at(work.where, text("the function returns without having waited for ", to_string(work),
                           "\nIt has been queued, but it may not have happened yet."));
}

inline void require_all_awaited(const Timeline& timeline) {
  for (const Step& step : timeline.steps()) {
    if (step.is_work()) require_awaited(timeline, step);
  }
}

}  // namespace warpbook
