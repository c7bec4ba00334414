#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <tuple>

#include "machine/execute/cluster.hpp"

namespace warpbook::sim {

// Tells a long launch from an endless one. A loop that will end has two values that it compares and
// that draw steadily closer, or else an address that moves steadily through a buffer. So now and
// then this looks at the registers, and it stops a launch in which nothing has done so for long.
class Watchdog {
 public:
  explicit Watchdog(const Launch& launch) : launch_(launch) {}

  void reset();  // A block has ended.
  // Between turns.
  void look_at(const std::deque<Cluster>& clusters);

 private:
  struct Trend {
    std::uint64_t last = 0;
    bool has_changed = false, rose = false, fell = false;
  };
  // A landmark, the call of its function, and the thread.
  using Place = std::tuple<const Instruction*, const Instruction*, const Warp*, unsigned>;

  void follow(const Warp& warp, const Frame& frame, unsigned lane);
  [[nodiscard]] bool any_is_steady() const;

  const Launch& launch_;
  std::uint64_t looked_at_ = 0, judged_at_ = 0;  // In Launch::effort.
  unsigned looks_ = 0;
  std::uint64_t threads_ = 0;  // That were alive at the last verdict.
  std::map<Place, Trend> trends_;
};

}  // namespace warpbook::sim
