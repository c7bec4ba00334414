#pragma once

#include <chrono>
#include <memory>

#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {

struct Event {
  using Time = std::chrono::steady_clock::time_point;

  bool timed = true;
  bool polled = false;
  Mark mark;
  std::shared_ptr<Time> time;  // Null until it is recorded; set when `mark` is reached.
  CapturePoint captured;
};

}  // namespace warpbook::sim::cudart
