// What a call queued, and which of it CUDA runs in order. No clock enters into it.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "harness/events.hpp"
#include "harness/result.hpp"
#include "warpbook_sim.h"

namespace warpbook {

using StepKind = WarpbookSimStepKind;

// A kernel, a copy, an event or a wait.
struct Step {
  std::size_t index = 0;  // In the order in which the host issued the steps.
  StepKind kind = StepKind::kernel;
  std::string name;  // Of the kernel, or else of the CUDA call.
  SourceLine where;
  std::uint64_t stream = 0;  // 0 is the default stream.
  bool from_graph = false;

  // Of a copy.
  std::uint64_t bytes = 0;
  bool pageable = false;

  // Of cudaEventElapsedTime: the steps that recorded its events, and its answer.
  std::size_t start = 0, stop = 0;
  float milliseconds = 0;

  [[nodiscard]] bool is_copy() const {
    return kind == StepKind::copy_to_device || kind == StepKind::copy_to_host;
  }
  // Whether it keeps the device busy, unlike an event or a wait.
  [[nodiscard]] bool is_work() const {
    return is_copy() || kind == StepKind::kernel || kind == StepKind::other_work;
  }
};

// "the kernel `add` (line 7)", "the copy to the host (line 8)" or "cudaFree (line 9)".
Message to_message(const Step& step);
std::string to_string(const Step& step);  // The same, as part of a sentence of your own.

// Of a call with `Options{.timeline = true}`. It is empty on a GPU.
class Timeline {
 public:
  explicit Timeline(const Result& result);

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] std::vector<Step> all(StepKind kind) const;

  // Whether `first` is sure to have ended when `second` begins.
  [[nodiscard]] bool precedes(const Step& first, const Step& second) const {
    return earlier_[second.index][first.index];
  }
  [[nodiscard]] bool may_overlap(const Step& one, const Step& other) const {
    return one.index != other.index && !precedes(one, other) && !precedes(other, one);
  }

  // The step to blame for the order of two others, and a sentence about it.
  [[nodiscard]] std::pair<SourceLine, Message> why_in_order(const Step& one,
                                                            const Step& other) const;
  // The same, as part of a text of your own.
  struct Obstacle {
    SourceLine where;
    std::string reason;
  };
  [[nodiscard]] Obstacle obstacle(const Step& one, const Step& other) const;

 private:
  static constexpr std::size_t kMaxSteps = 4096;

  std::vector<Step> steps_;
  std::vector<std::bitset<kMaxSteps>> earlier_;
};

}  // namespace warpbook
