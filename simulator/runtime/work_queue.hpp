#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "runtime/handles.hpp"
#include "runtime/ordering/stream_races.hpp"
#include "runtime/ordering/timeline.hpp"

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

struct Stream {
  struct Queued {
    std::function<void()> run;
    std::vector<Mark> after;
  };

  std::uint64_t id = next_handle();
  bool blocking = true;  // It takes turns with the legacy default stream.
  int priority = 0;
  bool polled = false;
  std::uint64_t finished = 0;
  std::deque<Queued> waiting;
  Past past;  // All that it has been given, and what that waits for.
  CapturePoint capturing;
};

// The device's pending work. Nothing runs until somebody waits for it, and then only what that wait
// implies. Where CUDA leaves the order open, later work goes first, so that a missing dependency
// between streams shows.
class WorkQueue {
 public:
  WorkQueue(StreamRaces& races, Timeline& timeline) : races_(races), timeline_(timeline) {}

  [[nodiscard]] const StreamPtr& legacy_stream() const { return legacy_; }
  [[nodiscard]] bool idle() const { return busy_.empty(); }

  Mark push(const StreamPtr& stream, const Work& work, const Mark& after = {});
  // What new work in this stream would have to wait for.
  [[nodiscard]] std::vector<Mark> ahead_of(const StreamPtr& stream) const;

  void run_until(const Mark& mark);
  void run_all();

 private:
  void run_next(const StreamPtr& stream);

  StreamRaces& races_;
  Timeline& timeline_;
  StreamPtr legacy_ = std::make_shared<Stream>();
  std::vector<StreamPtr> busy_;  // The one most recently given work is last.
};

Mark end_of(const StreamPtr& stream);

}  // namespace warpbook::sim::cudart
