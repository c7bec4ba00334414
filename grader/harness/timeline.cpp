#include "harness/timeline.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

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

Message to_message(const Step& step) {
  Message what = step.kind == StepKind::kernel
                     ? Message{"harness-step-kernel", {{"name", step.name}}}
                 : step.kind == StepKind::copy_to_device ? Message{"harness-step-copy-to-device"}
                 : step.kind == StepKind::copy_to_host   ? Message{"harness-step-copy-to-host"}
                                                         : verbatim(step.name);
  if (step.where.line == 0) return what;
  return Message{"harness-step-on-line", {{"step", what}, {"line", step.where.line}}};
}

Timeline::Timeline(const Result& result) {
  require(result.steps.size() <= kMaxSteps, Message{"harness-step-limit", {{"limit", kMaxSteps}}});
  for (const WarpbookSimStep& step : result.steps) steps_.push_back(to_step(step, steps_.size()));

  // In this order, all that precedes a step is known before any edge leaves it.
  std::vector<WarpbookSimEdge> edges = result.edges;
  std::ranges::sort(edges, {}, &WarpbookSimEdge::after);
  earlier_.resize(steps_.size());
  for (const auto [before, after] : edges) {
    if (before >= after || after >= steps_.size()) {
      fail(Message{"harness-reply-damaged"}, Status::fault);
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

std::pair<SourceLine, Message> Timeline::why_in_order(const Step& one, const Step& other) const {
  const Step& first = one.index < other.index ? one : other;
  const Step& second = one.index < other.index ? other : one;
  std::vector<Step> chain{first};
  std::ranges::copy_if(steps_, std::back_inserter(chain), [&](const Step& step) {
    return precedes(first, step) && precedes(step, second);
  });
  chain.push_back(second);

  if (first.from_graph && second.from_graph) {
    return {second.where, Message{"harness-order-by-graph"}};
  }
  if (const auto wait = std::ranges::find(chain, StepKind::host_wait, &Step::kind);
      wait != chain.end()) {
    return {wait->where, Message{"harness-order-by-host-wait", {{"wait", to_message(*wait)}}}};
  }
  if (const auto shared = std::ranges::find(chain, 0U, &Step::stream); shared != chain.end()) {
    return {shared->where,
            Message{"harness-order-by-default-stream", {{"step", to_message(*shared)}}}};
  }
  if (const auto wait = std::ranges::find(chain, StepKind::event_wait, &Step::kind);
      wait != chain.end() && first.stream != second.stream) {
    return {wait->where, Message{"harness-order-by-event", {{"wait", to_message(*wait)}}}};
  }
  return {second.where, Message{"harness-order-by-stream"}};
}

}  // namespace warpbook
