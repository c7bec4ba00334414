#include <utility>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

cudaStreamCaptureStatus status_of(const Stream& stream) {
  const auto& capture = stream.capturing.capture;
  if (!capture) return cudaStreamCaptureStatusNone;
  return capture->invalidated ? cudaStreamCaptureStatusInvalidated : cudaStreamCaptureStatusActive;
}

}  // namespace

cudaError_t cudaStreamBeginCapture(cudaStream_t handle, cudaStreamCaptureMode mode) {
  return api([&](Runtime& runtime) { runtime.captures.begin(runtime.streams[handle], mode); });
}

cudaError_t cudaStreamEndCapture(cudaStream_t handle, cudaGraph_t* graph) {
  return api([&](Runtime& runtime) { runtime.captures.end(runtime.streams[handle], graph); });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t handle, cudaStreamCaptureStatus* status) {
  return api([&](Runtime& runtime) { required(status) = status_of(*runtime.streams[handle]); });
}

// In CUDA 12 the header gives this name to cudaStreamGetCaptureInfo_v2.
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t handle, cudaStreamCaptureStatus* status,
                                     unsigned long long* id, cudaGraph_t* graph,
                                     const cudaGraphNode_t** nodes,
#if CUDART_VERSION >= 13000
                                     const cudaGraphEdgeData** edge_data,
#endif
                                     size_t* node_count) {
  return api([&](Runtime& runtime) {
    const StreamPtr stream = runtime.streams[handle];
    required(status) = status_of(*stream);
    if (*status != cudaStreamCaptureStatusActive) return;
    const CapturePoint& point = stream->capturing;
    if (id != nullptr) *id = address_of(point.capture->graph);
    if (graph != nullptr) *graph = point.capture->graph;
    if (nodes != nullptr) *nodes = point.nodes.data();
    if (node_count != nullptr) *node_count = point.nodes.size();
#if CUDART_VERSION >= 13000
    if (edge_data != nullptr) throw unsupported({"unsupported-edge-data"});
#endif
  });
}

cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode) {
  return api([&](Runtime&) { std::swap(required(mode), this_thread.capture_mode); },
             AfterFault::works);
}
