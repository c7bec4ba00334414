#include "runtime/streams/captures.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace warpbook::sim::cudart {
namespace {

// Every stream that joined must have led back into the first.
bool is_joined(const Capture& capture, const Graph& graph) {
  const auto& last = capture.streams.front()->capturing.nodes;
  std::set<cudaGraphNode_t> followed(last.begin(), last.end());
  for (const auto& node : graph.nodes) {
    followed.insert(node->dependencies.begin(), node->dependencies.end());
  }
  return followed.size() == graph.nodes.size();
}

}  // namespace

void Capture::invalidate(cudaError_t error) {
  invalidated = true;
  throw Failure{error};
}

void Captures::begin(const StreamPtr& stream, cudaStreamCaptureMode mode) {
  require(!stream->legacy, cudaErrorStreamCaptureUnsupported);
  require(!stream->capturing.capture, cudaErrorIllegalState);
  stream->capturing.capture = active_.emplace_back(std::make_shared<Capture>(
      Capture{graphs_.definitions.add(), mode, &call_.thread(), {stream}}));
}

void Captures::end(const StreamPtr& stream, cudaGraph_t* graph) {
  const std::shared_ptr<Capture> capture = stream->capturing.capture;
  require(capture != nullptr, cudaErrorIllegalState);
  if (stream != capture->streams.front()) capture->invalidate(cudaErrorStreamCaptureUnmatched);
  require(capture->mode == cudaStreamCaptureModeRelaxed || capture->thread == &call_.thread(),
          cudaErrorStreamCaptureWrongThread);
  const bool joined = is_joined(*capture, graphs_.definitions[capture->graph]);
  for (const StreamPtr& member : std::exchange(capture->streams, {})) member->capturing = {};
  std::erase(active_, capture);
  required(graph) = nullptr;
  require(!capture->invalidated, cudaErrorStreamCaptureInvalidated);
  require(joined, cudaErrorStreamCaptureUnjoined);
  *graph = capture->graph;
}

void Captures::add_work(Stream& stream, Work work) {
  auto& [capture, nodes] = stream.capturing;
  require(!capture->invalidated, cudaErrorStreamCaptureInvalidated);
  nodes = {graphs_.add_node(capture->graph, std::move(work), nodes)};
  graphs_.nodes[nodes[0]].attributes = stream.attributes;
}

void Captures::join(const StreamPtr& stream, const CapturePoint& point) {
  auto& [capture, nodes] = stream->capturing;
  require(!point.capture->streams.empty());  // That capture has ended.
  if (stream->legacy) point.capture->invalidate(cudaErrorStreamCaptureImplicit);
  if (!capture) {
    capture = point.capture;
    capture->streams.push_back(stream);
  }
  if (capture != point.capture) capture->invalidate(cudaErrorStreamCaptureMerge);
  for (cudaGraphNode_t node : point.nodes) {
    if (std::ranges::find(nodes, node) == nodes.end()) nodes.push_back(node);
  }
}

void Captures::forbid_implicit(const StreamPtr& stream) {
  if (!stream->legacy) return;
  for (const auto& capture : active_) {
    if (std::ranges::any_of(capture->streams, &Stream::blocking)) {
      capture->invalidate(cudaErrorStreamCaptureImplicit);
    }
  }
}

void Captures::forbid_waiting(const StreamPtr& stream) {
  forbid_implicit(stream);
  if (const auto& capture = stream->capturing.capture) {
    capture->invalidate(cudaErrorStreamCaptureUnsupported);
  }
}

void Captures::forbid_waiting_for_device() {
  if (!active_.empty()) active_.front()->invalidate(cudaErrorStreamCaptureUnsupported);
}

void Captures::forbid_unless_relaxed() {
  const ThreadState& thread = call_.thread();
  if (thread.capture_mode == cudaStreamCaptureModeRelaxed) return;
  for (const auto& capture : active_) {
    const bool forbids = capture->thread == &thread
                             ? capture->mode != cudaStreamCaptureModeRelaxed
                             : capture->mode == cudaStreamCaptureModeGlobal &&
                                   thread.capture_mode == cudaStreamCaptureModeGlobal;
    if (forbids) capture->invalidate(cudaErrorStreamCaptureUnsupported);
  }
}

}  // namespace warpbook::sim::cudart
