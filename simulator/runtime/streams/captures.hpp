#pragma once

#include <vector>

#include "runtime/call.hpp"
#include "runtime/streams/graph.hpp"
#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {

// The recording of a graph from streams, between cudaStreamBeginCapture and cudaStreamEndCapture.
struct Capture {
  cudaGraph_t graph = nullptr;
  cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
  const ThreadState* thread = nullptr;
  std::vector<StreamPtr> streams;  // The first began it; the others joined by waiting for an event.
  bool invalidated = false;

  // A forbidden call spoils the capture as well as failing.
  [[noreturn]] void invalidate(cudaError_t error);
};

// The captures in progress, and the calls that they forbid.
class Captures {
 public:
  Captures(Graphs& graphs, Call& call) : graphs_(graphs), call_(call) {}

  void begin(const StreamPtr& stream, cudaStreamCaptureMode mode);
  // A capture that was spoiled ends too, but the call fails and `graph` is set to null.
  void end(const StreamPtr& stream, cudaGraph_t* graph);
  void abandon_all() { active_.clear(); }

  void add_work(Stream& stream, Work work);
  // The stream waits for an event that was recorded during a capture.
  static void join(const StreamPtr& stream, const CapturePoint& point);

  // The legacy stream cannot take turns with a stream that is capturing.
  void forbid_implicit(const StreamPtr& stream);
  // Captured work does not run, so there is no waiting for it.
  void forbid_waiting(const StreamPtr& stream);
  void forbid_waiting_for_device();
  // For calls such as cudaMalloc, which a graph would silently leave out.
  void forbid_unless_relaxed();

 private:
  Graphs& graphs_;
  Call& call_;
  std::vector<std::shared_ptr<Capture>> active_;
};

}  // namespace warpbook::sim::cudart
