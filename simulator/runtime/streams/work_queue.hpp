#pragma once

#include <vector>

#include "runtime/ordering/stream_races.hpp"
#include "runtime/ordering/timeline.hpp"
#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {

// The device's pending work. Nothing runs until somebody waits for it, and then only what that wait
// implies. Where CUDA leaves the order open, later work goes first, so that a missing dependency
// between streams shows.
class WorkQueue {
 public:
  WorkQueue(StreamRaces& races, Timeline& timeline) : races_(races), timeline_(timeline) {
    legacy_->legacy = true;
  }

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

}  // namespace warpbook::sim::cudart
