#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "machine/execution.hpp"

namespace warpbook::sim {

// The bulk copies out of shared memory and the warpgroup products that a warp has not waited for.
// They have had their effect. Their reads are announced at the wait, since a GPU may still be
// making them then.
class PendingReads {
 public:
  struct Read {
    const Site* site;
    LaneMask lanes;
    Agent agent;
    std::uint64_t id;
    std::vector<std::uint32_t> addresses;  // Of chunks.
    std::uint32_t group = 0;
  };

  void add(Read read);
  void commit(Agent agent, LaneMask lanes);
  // Ends all committed groups of the running lanes but the latest `spared`.
  void wait(Execution& execution, Agent agent, std::uint64_t spared, const Operand& carrier);
  void clear() { reads_.clear(); }

 private:
  PerLane<std::uint32_t>& open_group(Agent agent) {
    return open_groups_[agent == Agent::copy ? 0 : 1];
  }

  std::vector<Read> reads_;
  std::array<PerLane<std::uint32_t>, 2> open_groups_{};
};

}  // namespace warpbook::sim
