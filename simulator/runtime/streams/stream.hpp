#pragma once

#include <cuda_runtime_api.h>

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "runtime/handles.hpp"
#include "runtime/ordering/order.hpp"
#include "runtime/ordering/timeline.hpp"
#include "runtime/streams/attributes.hpp"

namespace warpbook::sim::cudart {

struct Capture;
struct Stream;
using StreamPtr = std::shared_ptr<Stream>;

// The moment at which a stream has finished its first `count` operations.
struct Mark {
  StreamPtr stream;
  std::uint64_t count = 0;
  Past past = {};
  Steps steps = {};  // Only in a mark that `push` returned.

  [[nodiscard]] bool reached() const;
};

// A point in a stream capture: the nodes that the next one will depend on.
struct CapturePoint {
  std::shared_ptr<Capture> capture;
  std::vector<cudaGraphNode_t> nodes;
};

struct Event {
  using Time = std::chrono::steady_clock::time_point;

  bool timed = true;
  bool polled = false;
  Mark mark;
  std::shared_ptr<Time> time;  // Null until it is recorded; set when `mark` is reached.
  CapturePoint captured;
};

struct Stream {
  struct Queued {
    std::function<void()> run;
    std::vector<Mark> after;
  };

  std::uint64_t id = next_handle();
  bool legacy = false;
  bool blocking = true;  // It takes turns with the legacy default stream.
  Attributes attributes;
  bool polled = false;
  std::uint64_t finished = 0;
  std::deque<Queued> waiting;
  Past past;  // All that it has been given, and what that waits for.
  CapturePoint capturing;
};

inline bool Mark::reached() const { return stream == nullptr || stream->finished >= count; }

inline Mark end_of(const StreamPtr& stream) {
  return {stream, stream->finished + stream->waiting.size(), stream->past};
}

}  // namespace warpbook::sim::cudart
