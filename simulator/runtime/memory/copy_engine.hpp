#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "machine/observer.hpp"
#include "runtime/host/unwritten_copies.hpp"
#include "runtime/memory/region.hpp"
#include "runtime/ordering/stream_races.hpp"
#include "runtime/tracing/writers.hpp"
#include "runtime/trial.hpp"

namespace warpbook::sim::cudart {

// A valid copy, waiting for its turn.
struct Copy {
  Region to, from;
  HostSite site;
  std::vector<std::byte> staged = {};

  // Takes the source's bytes now, as the driver does with pageable memory.
  void stage();
};

// Likewise a memset.
struct Fill {
  Region to;
  HostSite site;
  std::uint32_t value;
  std::size_t value_bytes;
};

// Moves the bytes of copies and memsets, and tells the observers.
struct CopyEngine {
  void run(const Copy& copy);
  void run(const Fill& fill);

  const std::vector<Observer*>& observers;
  StreamRaces& races;
  FindingSink& findings;
  StickyError& fault;
  Trial& trial;
  UnwrittenCopies& unwritten;
  Writers& writers;
  unsigned cores = 1;

 private:
  bool can_run(const Region& region, const HostSite& site);
  void announce(const Copy& copy, std::size_t row) const;
  void note_row(const Region& region, std::size_t row, bool writes);
};

}  // namespace warpbook::sim::cudart
