#pragma once

#include <cstdint>

#include "analyses/lanes.hpp"

namespace warpbook::sim {

// Atomic and volatile accesses are "strong": threads may use them to signal to each other.
enum Role : std::uint32_t { kLoad, kStore, kStrongLoad, kStrongStore };
inline constexpr unsigned kRoles = 4;

// What an instruction did, and where in the user's code.
class Action {
 public:
  enum Trait : std::uint32_t {
    kVolatile = 1U << 2,    // In the user's code. A library's volatile counts as atomic.
    kBlockScope = 1U << 3,  // Atomic only among the threads of its block.
    kFenced = 1U << 4,      // Strong, and by a thread that has fenced: a signal.
    kUpdate = 1U << 5,      // An atomic read-modify-write.
    kInspects = 1U << 6,    // One that changes nothing, or only a value that it has compared.
    kExchange = 1U << 7,
    kCopy = 1U << 8,  // This and the next are an Agent's.
    kProduct = 1U << 9,
    kLands = 1U << 10,  // The store of a cp.async, which counts when its thread waits for it.
  };

  Action() = default;
  Action(std::uint32_t site, Role role, std::uint32_t traits)
      : bits_(site << kSiteShift | traits | role) {}

  [[nodiscard]] std::uint32_t site() const { return bits_ >> kSiteShift; }
  [[nodiscard]] Role role() const { return static_cast<Role>(bits_ % kRoles); }
  [[nodiscard]] bool has(std::uint32_t traits) const { return (bits_ & traits) != 0; }
  [[nodiscard]] bool writes() const { return (bits_ & kStore) != 0; }
  [[nodiscard]] bool is_strong() const { return (bits_ & kStrongLoad) != 0; }
  // Strong, but able to race with other strong accesses all the same.
  [[nodiscard]] bool is_fragile() const { return has(kVolatile | kBlockScope); }
  [[nodiscard]] std::uint32_t bits() const { return bits_; }
  bool operator==(const Action&) const = default;

 private:
  static constexpr unsigned kSiteShift = 11;
  std::uint32_t bits_;
};

// A warp's number in the grid.
using WarpId = std::uint32_t;
inline WarpId warp_id(const WarpView& warp) {
  return static_cast<WarpId>(warp.block * kMaxWarpsPerBlock + warp.index);
}
inline std::uint32_t block_of(WarpId warp) { return warp / kMaxWarpsPerBlock; }

// How often a block's threads have synchronised, in any way.
using Time = std::uint32_t;

// Lanes of one warp that did the same thing to a place. All zero is "nobody".
struct Record {
  WarpId warp;
  Time time;
  Action action;
  LaneMask lanes;

  [[nodiscard]] Record by(LaneMask some) const { return {warp, time, action, some}; }
};

}  // namespace warpbook::sim
