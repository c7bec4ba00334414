#include <chrono>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

// An event that stands for nodes of a graph never happens.
Event& uncaptured_event(Runtime& runtime, cudaEvent_t handle) {
  Event& event = runtime.events[handle];
  if (event.captured.capture) event.captured.capture->invalidate(cudaErrorCapturedEvent);
  return event;
}

// An external event becomes a node, where any other becomes edges.
void capture_event_node(Runtime& runtime, cudaGraphNodeType type, cudaEvent_t handle,
                        cudaStream_t stream_handle) {
  require(runtime.events.contains(handle), cudaErrorInvalidResourceHandle);
  const StreamPtr stream = runtime.streams[stream_handle];
  require(stream->capturing.capture != nullptr, cudaErrorIllegalState);
  runtime.streams.submit(stream, {.type = type, .event = handle});
}

}  // namespace

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* handle, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(handle != nullptr &&
            flags <= (cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess));
    *handle = runtime.events.add();
    runtime.events[*handle].timed = (flags & cudaEventDisableTiming) == 0;
  });
}

cudaError_t cudaEventCreate(cudaEvent_t* handle) {
  return cudaEventCreateWithFlags(handle, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t handle) {
  return api([&](Runtime& runtime) { runtime.events.remove(handle); });
}

cudaError_t cudaEventRecord(cudaEvent_t handle, cudaStream_t stream_handle) {
  return api([&](Runtime& runtime) {
    Event& event = runtime.events[handle];
    const StreamPtr stream = runtime.streams[stream_handle];
    runtime.captures.forbid_implicit(stream);
    event.captured = stream->capturing;
    if (event.captured.capture) return;
    WorkQueue& queue = runtime.queue;
    const bool nothing_ahead = queue.ahead_of(stream).empty();
    event.time = std::make_shared<Event::Time>();
    event.mark = queue.push(stream, {cudaGraphNodeTypeEventRecord,
                                     [time = event.time] { *time = Event::Time::clock::now(); },
                                     runtime.call.action({WarpbookSimStepKind::event_record})});
    event.polled = false;
    if (nothing_ahead) queue.run_until(event.mark);
  });
}

extern "C" cudaError_t cudaEventRecordWithFlags(cudaEvent_t handle, cudaStream_t stream,
                                                unsigned flags) {
  if (flags == cudaEventRecordDefault) return cudaEventRecord(handle, stream);
  return api([&](Runtime& runtime) {
    require(flags == cudaEventRecordExternal);
    capture_event_node(runtime, cudaGraphNodeTypeEventRecord, handle, stream);
  });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream_handle, cudaEvent_t handle, unsigned flags) {
  return api([&](Runtime& runtime) {
    if (flags == cudaEventWaitExternal) {
      return capture_event_node(runtime, cudaGraphNodeTypeWaitEvent, handle, stream_handle);
    }
    require(flags == cudaEventWaitDefault);
    const Event& event = runtime.events[handle];
    const StreamPtr stream = runtime.streams[stream_handle];
    runtime.captures.forbid_implicit(stream);
    if (event.captured.capture) {
      Captures::join(stream, event.captured);
    } else if (!stream->capturing.capture) {
      runtime.queue.push(stream, {.action = runtime.call.action({WarpbookSimStepKind::event_wait})},
                         event.mark);
    } else if (event.time) {
      stream->capturing.capture->invalidate(cudaErrorStreamCaptureIsolation);
    }
  });
}

cudaError_t cudaEventSynchronize(cudaEvent_t handle) {
  return api([&](Runtime& runtime) {
    const Mark mark = uncaptured_event(runtime, handle).mark;
    runtime.streams.wait_for({mark});
    runtime.timeline.add_wait(mark.steps);
  });
}

cudaError_t cudaEventQuery(cudaEvent_t handle) {
  return api([&](Runtime& runtime) {
    Event& event = uncaptured_event(runtime, handle);
    const cudaError_t status = runtime.streams.poll({event.mark}, event.polled);
    if (status == cudaSuccess) runtime.timeline.add_wait(event.mark.steps);
    return status;
  });
}

// The time that the simulation took, which says little about a GPU.
cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start_handle,
                                 cudaEvent_t end_handle) {
  return api([&](Runtime& runtime) {
    const Event& start = uncaptured_event(runtime, start_handle);
    const Event& end = uncaptured_event(runtime, end_handle);
    require(start.timed && end.timed && start.time && end.time, cudaErrorInvalidResourceHandle);
    if (!start.mark.reached() || !end.mark.reached()) return cudaErrorNotReady;
    required(milliseconds) =
        std::chrono::duration<float, std::milli>(*end.time - *start.time).count();
    runtime.timeline.add_elapsed_time(start.mark.steps, end.mark.steps, *milliseconds);
    return cudaSuccess;
  });
}
