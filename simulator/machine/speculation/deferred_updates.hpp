#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

namespace warpbook::sim {

// The new contents of memory, from the old and an atomic's operands. All are raw bits.
using Update = std::uint64_t (*)(std::uint64_t old, std::uint64_t b, std::uint64_t c);

// One lane's atomic whose result nobody reads, so that it can take effect later.
struct DeferredUpdate {
  std::byte* place;
  Update update;
  std::uint64_t operand;
  std::uint32_t size;
};

// Applies such atomics in the order of their blocks, whichever worker finishes first, so that a sum
// of floats is the same on any number of cores. All workers share it.
class DeferredUpdates {
 public:
  // More than this, of one worker or waiting here, and the launch runs on one core.
  static constexpr std::size_t kMostHeld = 1 << 18;

  // Takes all the updates of the chunk of blocks with this number. Every chunk must be handed in.
  void hand_in(std::uint64_t chunk, std::vector<DeferredUpdate>& updates);

 private:
  std::mutex mutex_;
  std::uint64_t next_chunk_ = 0;
  std::map<std::uint64_t, std::vector<DeferredUpdate>> waiting_;
  std::size_t held_ = 0;
};

}  // namespace warpbook::sim
