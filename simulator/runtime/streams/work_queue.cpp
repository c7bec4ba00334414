#include "runtime/streams/work_queue.hpp"

#include <algorithm>

namespace warpbook::sim::cudart {
namespace {

// A real stream's queue is about this deep, and the host waits when it is full.
constexpr std::size_t kQueueDepth = 1024;

}  // namespace

std::vector<Mark> WorkQueue::ahead_of(const StreamPtr& stream) const {
  std::vector<Mark> marks;
  for (auto other = busy_.rbegin(); other != busy_.rend(); ++other) {
    const bool take_turns =
        stream->blocking && (*other)->blocking && (stream->legacy || (*other)->legacy);
    if (*other == stream || take_turns) marks.push_back(end_of(*other));
  }
  return marks;
}

Mark WorkQueue::push(const StreamPtr& stream, const Work& work, const Mark& after) {
  if (stream->waiting.size() >= kQueueDepth) run_until({stream, stream->finished + 1});
  std::vector<Mark> marks = ahead_of(stream);
  if (!after.reached()) marks.push_back(after);
  for (const Mark& mark : marks) stream->past.join(mark.past);
  const Origin origin{stream->legacy, stream->blocking};
  stream->waiting.push_back({races_.issue(work, origin, stream->past), std::move(marks)});
  std::erase(busy_, stream);
  busy_.push_back(stream);
  Mark end = end_of(stream);
  end.steps = timeline_.add(work, *stream, after.steps);
  return end;
}

void WorkQueue::run_until(const Mark& mark) {
  // Not recursive: two streams may wait for each other thousands of times in turn.
  std::vector<Mark> goals{mark};
  while (!goals.empty()) {
    if (goals.back().reached()) {
      goals.pop_back();
      continue;
    }
    const StreamPtr stream = goals.back().stream;
    const std::vector<Mark>& after = stream->waiting.front().after;
    if (const auto unmet = std::ranges::find(after, false, &Mark::reached); unmet != after.end()) {
      goals.push_back(*unmet);
    } else {
      run_next(stream);
    }
  }
}

void WorkQueue::run_all() {
  while (!busy_.empty()) run_until(end_of(busy_.back()));
}

void WorkQueue::run_next(const StreamPtr& stream) {
  const std::function<void()> run = std::move(stream->waiting.front().run);
  stream->waiting.pop_front();
  ++stream->finished;
  if (stream->waiting.empty()) {
    std::erase(busy_, stream);
    stream->polled = false;  // A query was about this work, and not about any that follows.
  }
  run();
}

}  // namespace warpbook::sim::cudart
