#include "streams.hpp"

namespace warpbook {
namespace {

// What one call of cudaEventElapsedTime measured.
struct Interval {
  int kernels = 0;
  std::string flaw;  // Empty if it holds kernels and nothing else.
  SourceLine where;
};

Interval examine(const Timeline& timeline, const Step& reading) {
  const std::vector<Step>& steps = timeline.steps();
  if (std::max(reading.start, reading.stop) >= steps.size()) {
    return {0, "an event was recorded by an earlier call\nRecord both each time.", reading.where};
  }
  const Step &start = steps[reading.start], &stop = steps[reading.stop];
  if (timeline.precedes(stop, start)) {
    return {0, "the time is negative\nGive cudaEventElapsedTime the earlier event first.",
            reading.where};
  }
  int kernels = 0;
  for (const Step& step : steps) {
    if (timeline.precedes(step, start) || timeline.precedes(stop, step)) continue;
    if (step.kind == StepKind::kernel) {
      if (!timeline.precedes(start, step) || !timeline.precedes(step, stop)) {
        return {0,
                text("nothing keeps ", to_string(step), " between the two events\n",
                     "Record them in the kernel's own stream."),
                step.where};
      }
      ++kernels;
    } else if (step.is_work() ||
               (step.kind == StepKind::host_wait && kernels > 0 && step.index < stop.index)) {
      return {0,
              text("the time includes ", to_string(step), "\nThe events are recorded on lines ",
                   start.where.line, " and ", stop.where.line,
                   ". Only the kernel belongs between them."),
              step.where};
    }
  }
  if (kernels > 0) return {kernels, "", {}};
  return {0,
          "no kernel runs between the two events\n"
          "Record one before the launch, and the other after it.",
          stop.where};
}

// The mean, the median or the least of several runs will do. No time is compared with a limit.
void require_kernel_time(const Timeline& timeline, float returned) {
  const Step kernel = last_launch(timeline, "amplify");
  const std::vector<Step> readings = timeline.all(StepKind::elapsed_time);
  const std::vector<Step> records = timeline.all(StepKind::event_record);
  if (records.empty()) {
    right_but(kernel.where, "the time does not come from events\n",
              "The host's clock sees when a launch or a wait returns. Only the GPU knows when the "
              "kernel began and ended.");
  }
  if (readings.empty()) {
    right_but(records.back().where, "cudaEventElapsedTime never gave a time\n",
              "It has one only once the GPU has reached both events. Does the host wait for that?");
  }
  std::vector<float> times;
  for (const Step& reading : readings) {
    const Interval interval = examine(timeline, reading);
    if (interval.flaw.empty()) times.push_back(reading.milliseconds / interval.kernels);
  }
  if (times.empty()) {
    const auto used = std::ranges::find(readings, returned, &Step::milliseconds);
    const Interval interval = examine(timeline, used == readings.end() ? readings.back() : *used);
    right_but(interval.where, interval.flaw);
  }
  const auto [least, most] = std::ranges::minmax(times);
  constexpr float kRounding = 1e-5F;  // Of a float mean of up to a hundred times.
  if (returned >= least * (1 - kRounding) && returned <= most * (1 + kRounding)) return;
  right_but(readings.back().where, "the time returned is not that of one run of the kernel\n",
            "Return what the events around it measured, which is in milliseconds already.");
}

CASES(EventTiming, wave_sizes());

TEST_P(EventTiming, TimesTheKernelAlone) {
  const int n = GetParam();
  const auto in = input(random_floats(n)).on_host();
  auto out = output<float>(n).on_host();
  const Result result = call(kWithTimeline, "timed_amplify", in, out, n);
  expect_equal(out, scaled(in.values, 2));
  if (!on_gpu()) require_kernel_time(Timeline(result), result.returned<float>());
}

}  // namespace
}  // namespace warpbook
