#include "harness/timeline.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

#include "harness/words.hpp"

namespace warpbook {
namespace {

Step to_step(const WarpbookSimStep& step, std::size_t index) {
  return {.index = index,
          .kind = step.kind,
          .name = {step.name, strnlen(step.name, sizeof step.name)},
          .where = {{step.file, strnlen(step.file, sizeof step.file)}, step.line},
          .stream = step.stream,
          .from_graph = step.from_graph,
          .bytes = step.bytes,
          .pageable = step.pageable,
          .start = step.start,
          .stop = step.stop,
          .milliseconds = step.milliseconds};
}

}  // namespace

std::string to_string(const Step& step) {
  const std::string what = step.kind == StepKind::kernel ? text("the kernel `", step.name, "`")
                           : step.kind == StepKind::copy_to_device ? "the copy to the device"
                           : step.kind == StepKind::copy_to_host   ? "the copy to the host"
                                                                   : step.name;
  return step.where.line == 0 ? what : text(what, " (line ", step.where.line, ")");
}

Timeline::Timeline(const Result& result) {
  require(result.steps.size() <= kMaxSteps,
          text("the call made more than ", kMaxSteps,
               " launches, copies, events and waits\nThe task needs far fewer."));
  for (const WarpbookSimStep& step : result.steps) steps_.push_back(to_step(step, steps_.size()));

  // In this order, all that precedes a step is known before any edge leaves it.
  std::vector<WarpbookSimEdge> edges = result.edges;
  std::ranges::sort(edges, {}, &WarpbookSimEdge::after);
  earlier_.resize(steps_.size());
  for (const auto [before, after] : edges) {
    if (before >= after || after >= steps_.size()) {
      fail("the program damaged its own answer to the check", Status::fault);
    }
    earlier_[after] |= earlier_[before];
    earlier_[after].set(before);
  }
}

std::vector<Step> Timeline::all(StepKind kind) const {
  std::vector<Step> found;
  std::ranges::copy_if(steps_, std::back_inserter(found),
                       [&](const Step& step) { return step.kind == kind; });
  return found;
}

Timeline::Obstacle Timeline::obstacle(const Step& one, const Step& other) const {
  const Step& first = one.index < other.index ? one : other;
  const Step& second = one.index < other.index ? other : one;
  std::vector<Step> chain{first};
  std::ranges::copy_if(steps_, std::back_inserter(chain), [&](const Step& step) {
    return precedes(first, step) && precedes(step, second);
  });
  chain.push_back(second);

  if (first.from_graph && second.from_graph) {
    return {second.where, "Their graph makes one wait for the other."};
  }
  if (const auto wait = std::ranges::find(chain, StepKind::host_wait, &Step::kind);
      wait != chain.end()) {
    return {wait->where, text("Between the two, the host waits in ", to_string(*wait), ".")};
  }
  if (const auto shared = std::ranges::find(chain, 0U, &Step::stream); shared != chain.end()) {
    return {shared->where, text("The default stream holds ", to_string(*shared),
                                ", and it takes turns with the other streams.")};
  }
  if (const auto wait = std::ranges::find(chain, StepKind::event_wait, &Step::kind);
      wait != chain.end() && first.stream != second.stream) {
    return {wait->where, text("One is held back for the other by ", to_string(*wait), ".")};
  }
  return {second.where, "They are in the same stream, and a stream does one thing at a time."};
}

}  // namespace warpbook
