#pragma once

#include <span>

#include "analyses/element.hpp"
#include "analyses/races/record.hpp"
#include "core/finding.hpp"

namespace warpbook::sim {

// Two threads' accesses to one element that nothing orders. Each record has a single lane.
struct Race {
  Race(const Record& earlier, const Record& later, const Element& where);

  Record here;  // The read, if there is one.
  Record there;
  Element element;
  bool many_writers = false;   // Several threads write the element, as they do a counter.
  bool lacks_acquire = false;  // The reader has seen the writer's signal, but no fence followed.
  bool after_atomics = false;  // The launch has made one in global memory, perhaps as a signal.
  bool within_warp;            // So were all races between these two actions.
};

// Reports races between reads and writes, then those between writes that are not part of the same
// mistake.
void report_races(const LaunchView& launch, std::span<const Race> races, FindingSink& findings);

}  // namespace warpbook::sim
