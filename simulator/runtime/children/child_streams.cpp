#include "runtime/children/child_streams.hpp"

#include <utility>

#include "runtime/handles.hpp"

namespace warpbook::sim::cudart {

std::uint64_t ChildStreams::create_stream() {
  const std::uint64_t handle = next_handle();
  created_.emplace(handle, Sequence{handle});
  return handle;
}

void ChildStreams::destroy_stream(std::uint64_t handle) { require(created_.erase(handle) == 1); }

std::uint64_t ChildStreams::create_event() {
  return events_.try_emplace(next_handle()).first->first;
}

void ChildStreams::destroy_event(std::uint64_t handle) { require(events_.erase(handle) == 1); }

bool ChildStreams::knows(const Name& stream) const {
  return stream.handle <= kFireAndForget || created_.contains(stream.handle);
}

ChildStreams::Sequence& ChildStreams::sequence_of(const Name& stream) {
  require(knows(stream), cudaErrorInvalidResourceHandle);
  require(stream.handle != kTailLaunch && stream.handle != kFireAndForget);
  if (stream.handle > kFireAndForget) return created_.at(stream.handle);
  const bool per_thread = reinterpret_cast<cudaStream_t>(stream.handle) == cudaStreamPerThread;
  const std::pair owner{stream.block, per_thread ? stream.thread : UINT32_MAX};
  return defaults_.try_emplace(owner, Sequence{next_handle()}).first->second;
}

Past& ChildStreams::event_at(std::uint64_t handle) {
  require(events_.contains(handle), cudaErrorInvalidResourceHandle);
  return events_[handle];
}

void ChildStreams::record(std::uint64_t event, const Name& stream) {
  event_at(event) = sequence_of(stream).past;
}

void ChildStreams::wait(const Name& stream, std::uint64_t event) {
  sequence_of(stream).past.join(event_at(event));
}

void ChildStreams::push(const Name& stream, Work work) {
  ChildOrder order{.position = static_cast<std::uint32_t>(work_.size() + tail_.size()),
                   .tail = stream.handle == kTailLaunch};
  if (!order.tail && stream.handle != kFireAndForget) {
    Sequence& sequence = sequence_of(stream);
    order.stream = sequence.id;
    order.past = sequence.past;
    sequence.past.latest[sequence.id] = order.position;
  }
  (order.tail ? tail_ : work_).push_back({std::move(work), std::move(order)});
}

std::list<Child> ChildStreams::take_work() {
  work_.splice(work_.end(), tail_);
  return std::exchange(*this, {}).work_;
}

}  // namespace warpbook::sim::cudart
