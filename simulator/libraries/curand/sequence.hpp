#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace warpbook::sim::libraries::curand {

using Words = std::array<std::uint32_t, 4>;

// A generator's random bits. cuRAND interleaves many subsequences, one for each of its threads.
class Sequence {
 public:
  virtual ~Sequence() = default;

  // The `count` words from which the value at `position` is made, or the pair that it is one of.
  virtual Words draw(std::uint64_t position, int count, bool for_pair) = 0;
  // How many positions in a row belong to one thread.
  [[nodiscard]] virtual std::uint64_t positions_per_turn() const = 0;
  // Otherwise a pair of normal numbers takes one position.
  [[nodiscard]] bool counts_both_of_a_pair() const { return positions_per_turn() > 1; }
};

// Positions then start at `offset`.
std::shared_ptr<Sequence> make_xorwow(std::uint64_t seed, std::uint64_t offset);
std::shared_ptr<Sequence> make_philox(std::uint64_t seed, std::uint64_t offset);

}  // namespace warpbook::sim::libraries::curand
