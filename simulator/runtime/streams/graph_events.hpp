#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "runtime/streams/stream.hpp"

namespace warpbook::sim::cudart {

// The event nodes of one launch of a graph. A graph runs as a whole, so all of it waits for the
// events that it waits for, and the events that it records happen at its end, each with its own
// time.
class GraphEvents {
 public:
  // Gives the record nodes their work.
  GraphEvents(Work& graph, const Handles<cudaEvent_t, Event>& events) { collect(graph, events); }

  [[nodiscard]] const std::vector<Mark>& awaited() const { return awaited_; }

  void record(const Mark& graph_end) const {
    for (const auto& [event, time] : recorded_) {
      *event = {.timed = event->timed, .mark = graph_end, .time = time, .captured = {}};
    }
  }

 private:
  void collect(Work& work, const Handles<cudaEvent_t, Event>& events) {
    for (WorkPart& part : work.parts) collect(part.work, events);
    if (!events.contains(work.event)) return;  // Also one that has been destroyed since.
    if (work.type == cudaGraphNodeTypeWaitEvent) awaited_.push_back(events[work.event].mark);
    if (work.type != cudaGraphNodeTypeEventRecord) return;
    const auto time = std::make_shared<Event::Time>();
    recorded_.emplace_back(events.shared(work.event), time);
    work.run = [time] { *time = Event::Time::clock::now(); };
  }

  std::vector<Mark> awaited_;
  std::vector<std::pair<std::shared_ptr<Event>, std::shared_ptr<Event::Time>>> recorded_;
};

}  // namespace warpbook::sim::cudart
