#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/geometry.hpp"
#include "machine/execute/hash.hpp"

namespace warpbook::sim {

// Whether a few blocks of a launch are followed closely, for an estimate of its time.
enum class Sampling : std::uint8_t {
  none,
  alongside,  // The others run as usual.
  spread,     // The others do not run, so the launch's results are wrong.
  leading,    // The same, with the grid's first blocks: these wait for no earlier one.
};

// Which blocks those are: a pair of neighbours from each of equal stretches of the grid.
class Sample {
 public:
  Sample() = default;
  Sample(Sampling way, const Dim3& grid, const Dim3& block) : way_(way) {
    constexpr std::uint64_t kFewest = 8, kMost = 256, kMostThreads = 1 << 16, kOneIn = 8;
    if (way == Sampling::none) return;
    const std::uint64_t blocks = grid.volume();
    const std::uint64_t most = std::min(kMost, kMostThreads / block.volume());
    size_ = std::min(blocks, std::bit_floor(std::clamp(blocks / kOneIn, kFewest, most)));
    if (way != Sampling::leading) stretch_ = 2 * (blocks / size_);
  }

  [[nodiscard]] bool runs_alone() const { return way_ >= Sampling::spread; }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t pair_of(std::uint64_t block) const { return block / stretch_; }
  [[nodiscard]] bool contains(std::uint64_t block) const {
    return 2 * pair_of(block) < size_ && block - first_of(pair_of(block)) < 2;
  }
  // In an order whose first few are already spread over the grid. Steps of the golden section
  // also spread them along its rows, where halves and quarters would all begin one.
  [[nodiscard]] std::uint64_t operator[](std::uint64_t turn) const {
    if (stretch_ == 2) return turn;
    const std::uint64_t pairs = size_ / 2, step = pairs * 618 / 1000 | 1;
    return first_of(turn / 2 * step % pairs) + turn % 2;
  }

 private:
  // Not at a fixed place, which might be the same edge of a 2D grid each time.
  [[nodiscard]] std::uint64_t first_of(std::uint64_t pair) const {
    return pair * stretch_ + mix(mix(1, pair), 1) % (stretch_ / 2) * 2;
  }

  Sampling way_ = Sampling::none;
  std::uint64_t size_ = 0, stretch_ = 2;
};

}  // namespace warpbook::sim
