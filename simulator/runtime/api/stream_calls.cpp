#include <algorithm>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

std::vector<Mark> unfinished_in(Runtime& runtime, const StreamPtr& stream) {
  runtime.captures.forbid_waiting(stream);
  if (stream->legacy) return runtime.queue.ahead_of(stream);
  return {end_of(stream)};
}

}  // namespace

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* handle, unsigned flags, int priority) {
  return api([&](Runtime& runtime) {
    require(handle != nullptr && flags <= cudaStreamNonBlocking);
    *handle = runtime.streams.create(flags != cudaStreamNonBlocking,
                                     std::clamp(priority, kGreatestPriority, kLeastPriority));
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* handle, unsigned flags) {
  return cudaStreamCreateWithPriority(handle, flags, kLeastPriority);
}

cudaError_t cudaStreamCreate(cudaStream_t* handle) {
  return cudaStreamCreateWithFlags(handle, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t handle) {
  return api([&](Runtime& runtime) { runtime.streams.destroy(handle); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api([&](Runtime&) {
    if (least != nullptr) *least = kLeastPriority;
    if (greatest != nullptr) *greatest = kGreatestPriority;
  });
}

cudaError_t cudaStreamGetPriority(cudaStream_t handle, int* priority) {
  return api(
      [&](Runtime& runtime) { required(priority) = runtime.streams[handle]->attributes.priority; });
}

cudaError_t cudaStreamGetFlags(cudaStream_t handle, unsigned* flags) {
  return api([&](Runtime& runtime) {
    required(flags) = runtime.streams[handle]->blocking ? cudaStreamDefault : cudaStreamNonBlocking;
  });
}

cudaError_t cudaStreamGetId(cudaStream_t handle, unsigned long long* id) {
  return api([&](Runtime& runtime) { required(id) = runtime.streams[handle]->id; });
}

extern "C" cudaError_t cudaStreamGetDevice(cudaStream_t handle, int* device) {
  return api([&](Runtime& runtime) {
    runtime.streams[handle];
    required(device) = 0;
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t handle) {
  return api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.streams[handle];
    runtime.streams.wait_for(unfinished_in(runtime, stream));
    runtime.timeline.add_wait(*stream);
  });
}

cudaError_t cudaStreamQuery(cudaStream_t handle) {
  return api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.streams[handle];
    const cudaError_t status = runtime.streams.poll(unfinished_in(runtime, stream), stream->polled);
    if (status == cudaSuccess) runtime.timeline.add_wait(*stream);
    return status;
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t handle, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  return api([&](Runtime& runtime) {
    require(callback != nullptr && flags == 0);
    const StreamPtr stream = runtime.streams[handle];
    runtime.captures.forbid_waiting(stream);
    const auto call_back = [=](cudaError_t fault) { callback(handle, fault, data); };
    runtime.streams.submit(stream, runtime.host_functions.callback_work(call_back));
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t handle, cudaHostFn_t function, void* data) {
  return api([&](Runtime& runtime) {
    runtime.streams.submit(runtime.streams[handle], runtime.host_functions.work({function, data}));
  });
}
