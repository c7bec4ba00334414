#include "runtime/ordering/timeline.hpp"

#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {
namespace {

std::uint64_t timeline_id(const Stream& stream) { return stream.legacy ? 0 : stream.id; }

}  // namespace

void Timeline::restart(bool recording) {
  first_number_ += steps_.size();
  steps_.clear();
  edges_.clear();
  tails_.clear();
  latest_wait_ = {};
  recording_ = recording;
}

WarpbookSimStep& Timeline::append(const ActionPtr& action, Steps& past, std::uint64_t stream) {
  const auto index = static_cast<std::uint32_t>(steps_.size());
  past.join(latest_wait_);
  for (const std::uint64_t number : past.numbers) {
    if (number < first_number_) continue;
    edges_.push_back({static_cast<std::uint32_t>(number - first_number_), index});
  }
  past = {{first_number_ + index}};
  WarpbookSimStep& step = steps_.emplace_back(RecordedStep{action, {}}).step;
  step.stream = stream;
  return step;
}

Steps Timeline::ahead_of(const Stream& stream) const {
  const std::uint64_t own = timeline_id(stream);
  Steps ahead;
  for (const auto& [id, tail] : tails_) {
    const bool take_turns = stream.blocking && tail.blocking && (own == 0 || id == 0);
    if (id == own || take_turns) ahead.join(tail.steps);
  }
  return ahead;
}

Steps Timeline::add(const Work& work, const Stream& stream, Steps after) {
  if (!recording_) return {};
  after.join(ahead_of(stream));
  follow(work, after, [&](const Work& piece, Steps& past) {
    if (piece.action) append(piece.action, past, timeline_id(stream)).from_graph = &piece != &work;
  });
  tails_[timeline_id(stream)] = {after, stream.blocking};
  return after;
}

void Timeline::add_wait(const Steps& awaited) {
  if (!recording_) return;
  Steps past = awaited;
  append(call_.action({WarpbookSimStepKind::host_wait}), past);
  latest_wait_ = past;
}

void Timeline::add_wait(const Stream& stream) {
  if (!recording_) return;
  const std::uint64_t id = timeline_id(stream);
  // Only a wait for the legacy stream reaches other streams by itself.
  add_wait(id == 0 ? ahead_of(stream) : tails_[id].steps);
  steps_.back().step.stream = id;
}

void Timeline::add_wait_for_device() {
  Steps all;
  for (const auto& [id, tail] : tails_) all.join(tail.steps);
  add_wait(all);
}

void Timeline::add_instantiation() {
  Steps past;
  if (recording_) append(call_.action({WarpbookSimStepKind::graph_instantiation}), past);
}

std::uint32_t Timeline::index_of(const Steps& record) const {
  if (record.numbers.empty() || *record.numbers.begin() < first_number_) return UINT32_MAX;
  return static_cast<std::uint32_t>(*record.numbers.begin() - first_number_);
}

void Timeline::add_elapsed_time(const Steps& start, const Steps& stop, float milliseconds) {
  if (!recording_) return;
  Steps past;
  WarpbookSimStep& step = append(call_.action({WarpbookSimStepKind::elapsed_time}), past);
  step.start = index_of(start);
  step.stop = index_of(stop);
  step.milliseconds = milliseconds;
}

WarpbookSimStep Timeline::step(std::size_t index) const {
  auto [action, step] = steps_.at(index);
  const SourceLine where = action->site.resolve();
  step.kind = action->kind;
  step.pageable = action->pageable;
  step.bytes = action->bytes;
  action->name.copy(step.name, sizeof step.name - 1);
  where.file.copy(step.file, sizeof step.file - 1);
  step.line = where.line;
  return step;
}

}  // namespace warpbook::sim::cudart
