#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "machine/execute/warp.hpp"

namespace warpbook::sim {

// Where the threads of a block stand, for the message of a deadlock or a runaway.
class Standing {
 public:
  void add(const Warp& warp);

  // The line most likely at fault: a wrong count of bytes, then a loop before a collective, and
  // that before a barrier.
  [[nodiscard]] SourceLine where() const;
  [[nodiscard]] Message describe(const LaunchView& launch, std::uint64_t block,
                                 std::uint32_t exited) const;

 private:
  struct Group {
    LaneGroup::State state;
    SourceLine source;
    std::uint32_t first_thread = 0, threads = 0;
    std::optional<Mbarrier> awaited = {};
  };

  [[nodiscard]] static Message describe(const LaunchView& launch, const Group& group);

  std::vector<Group> groups_;
};

}  // namespace warpbook::sim
