#include "runtime/streams/streams.hpp"

#include <algorithm>
#include <utility>

namespace warpbook::sim::cudart {

cudaStream_t Streams::create(bool blocking, int priority) {
  const auto stream = std::make_shared<Stream>();
  stream->blocking = blocking;
  stream->attributes.priority = priority;
  return handles.add(stream);
}

StreamPtr Streams::operator[](cudaStream_t handle) {
  ThreadState& thread = call.thread();
  if (handle == nullptr) {
    handle = thread.per_thread_default_stream ? cudaStreamPerThread : cudaStreamLegacy;
  }
  if (handle == cudaStreamLegacy) return queue.legacy_stream();
  if (handle != cudaStreamPerThread) return handles.shared(handle);
  if (!handles.contains(thread.own_stream)) thread.own_stream = handles.add();
  return handles.shared(thread.own_stream);
}

void Streams::submit(const StreamPtr& stream, Work work) {
  captures.forbid_implicit(stream);
  if (stream->capturing.capture) {
    captures.add_work(*stream, std::move(work));
  } else {
    queue.push(stream, work);
  }
}

void Streams::wait_for(const std::vector<Mark>& marks, Printing printing) {
  for (const Mark& mark : marks) queue.run_until(mark);
  if (printing == Printing::flushed) printed.flush();
  fault.throw_if_set();
}

void Streams::run_in_turn(const StreamPtr& stream, const Work& work, Printing printing) {
  captures.forbid_waiting(stream);
  wait_for(queue.ahead_of(stream), printing);
  queue.run_until(queue.push(stream, work));
  timeline.add_wait(*stream);
}

void Streams::wait_for_device() {
  queue.run_all();
  timeline.add_wait_for_device();
  wait_for({});
}

cudaError_t Streams::poll(const std::vector<Mark>& marks, bool& polled) {
  if (!std::ranges::all_of(marks, &Mark::reached) && !std::exchange(polled, true)) {
    return cudaErrorNotReady;
  }
  polled = false;
  wait_for(marks, Printing::held);
  return cudaSuccess;
}

}  // namespace warpbook::sim::cudart
