#include "runtime/streams.hpp"

#include <algorithm>
#include <utility>

#include "runtime/capture.hpp"
#include "runtime/runtime.hpp"
#include "runtime/signals.hpp"

namespace warpbook::sim::cudart {

StreamPtr stream_of(cudaStream_t handle) {
  if (handle == nullptr) {
    handle = this_thread.per_thread_default_stream ? cudaStreamPerThread : cudaStreamLegacy;
  }
  if (handle == cudaStreamLegacy) return runtime().queue.legacy_stream();
  auto& streams = runtime().context.streams;
  if (handle != cudaStreamPerThread) return streams[handle];
  if (!streams.contains(this_thread.own_stream)) this_thread.own_stream = streams.add();
  return streams[this_thread.own_stream];
}

void submit(const StreamPtr& stream, Work work) {
  forbid_implicit_capture(stream);
  if (stream->capturing.capture) {
    capture_work(*stream, std::move(work));
  } else {
    runtime().queue.push(stream, work);
  }
}

Work host_work(std::function<void()> function) {
  auto run = [function = std::move(function)] {
    // At exit, what the function would touch is already destroyed.
    if (runtime().exiting) return;
    runtime().flush_printed();
    const ThreadState caller = this_thread;
    this_thread.in_callback = true;
    const ActivityScope scope(Activity::user);
    function();
    this_thread = caller;
  };
  return {cudaGraphNodeTypeHost, std::move(run), action()};
}

Work host_function_work(const cudaHostNodeParams& function) {
  require(function.fn != nullptr);
  return host_work([function] {
    if (runtime().context.fault == cudaSuccess) function.fn(function.userData);
  });
}

void wait_for(const std::vector<Mark>& marks, Printing printing) {
  for (const Mark& mark : marks) runtime().queue.run_until(mark);
  if (printing == Printing::flushed) runtime().flush_printed();
  runtime().throw_if_faulted();
}

void run_in_turn(const StreamPtr& stream, const Work& work, Printing printing) {
  forbid_waiting_on_capture(stream);
  WorkQueue& queue = runtime().queue;
  wait_for(queue.ahead_of(stream), printing);
  queue.run_until(queue.push(stream, work));
  runtime().timeline.add_wait(*stream);
}

void wait_for_device() {
  runtime().queue.run_all();
  runtime().timeline.add_wait_for_device();
  wait_for({});
}

cudaError_t poll(const std::vector<Mark>& marks, bool& polled) {
  if (!std::ranges::all_of(marks, &Mark::reached) && !std::exchange(polled, true)) {
    return cudaErrorNotReady;
  }
  polled = false;
  wait_for(marks, Printing::held);
  return cudaSuccess;
}

}  // namespace warpbook::sim::cudart
