#include <algorithm>

#include "runtime/capture.hpp"
#include "runtime/runtime.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

constexpr int kLeastPriority = 0, kGreatestPriority = -5;

std::vector<Mark> unfinished_in(const StreamPtr& stream) {
  forbid_waiting_on_capture(stream);
  if (stream == runtime().queue.legacy_stream()) return runtime().queue.ahead_of(stream);
  return {end_of(stream)};
}

}  // namespace

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* handle, unsigned flags, int priority) {
  return api([&] {
    require(handle != nullptr && flags <= cudaStreamNonBlocking);
    const auto stream = std::make_shared<Stream>();
    stream->blocking = flags != cudaStreamNonBlocking;
    stream->priority = std::clamp(priority, kGreatestPriority, kLeastPriority);
    *handle = runtime().context.streams.add(stream);
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* handle, unsigned flags) {
  return cudaStreamCreateWithPriority(handle, flags, kLeastPriority);
}

cudaError_t cudaStreamCreate(cudaStream_t* handle) {
  return cudaStreamCreateWithFlags(handle, cudaStreamDefault);
}

// Its queued work stays queued.
cudaError_t cudaStreamDestroy(cudaStream_t handle) {
  return api([&] { runtime().context.streams.remove(handle); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api([&] {
    if (least != nullptr) *least = kLeastPriority;
    if (greatest != nullptr) *greatest = kGreatestPriority;
  });
}

cudaError_t cudaStreamGetPriority(cudaStream_t handle, int* priority) {
  return api([&] { required(priority) = stream_of(handle)->priority; });
}

cudaError_t cudaStreamGetFlags(cudaStream_t handle, unsigned* flags) {
  return api([&] {
    required(flags) = stream_of(handle)->blocking ? cudaStreamDefault : cudaStreamNonBlocking;
  });
}

cudaError_t cudaStreamGetId(cudaStream_t handle, unsigned long long* id) {
  return api([&] { required(id) = stream_of(handle)->id; });
}

extern "C" cudaError_t cudaStreamGetDevice(cudaStream_t handle, int* device) {
  return api([&] {
    stream_of(handle);
    required(device) = 0;
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t handle) {
  return api([&] {
    const StreamPtr stream = stream_of(handle);
    wait_for(unfinished_in(stream));
    runtime().timeline.add_wait(*stream);
  });
}

cudaError_t cudaStreamQuery(cudaStream_t handle) {
  return api([&] {
    const StreamPtr stream = stream_of(handle);
    const cudaError_t status = poll(unfinished_in(stream), stream->polled);
    if (status == cudaSuccess) runtime().timeline.add_wait(*stream);
    return status;
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t handle, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  return api([&] {
    require(callback != nullptr && flags == 0);
    const StreamPtr stream = stream_of(handle);
    forbid_waiting_on_capture(stream);
    submit(stream, host_work([=] { callback(handle, runtime().context.fault, data); }));
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t handle, cudaHostFn_t function, void* data) {
  return api([&] { submit(stream_of(handle), host_function_work({function, data})); });
}
