// Philox4x32-10 (Salmon et al., "Parallel random numbers: as easy as 1, 2, 3", 2011), in 65,536
// subsequences.
#include <algorithm>
#include <vector>

#include "libraries/curand/sequence.hpp"

namespace warpbook::sim::libraries::curand {
namespace {

constexpr std::uint64_t kPhiloxThreads = 65536, kValuesPerTurn = 4;

std::uint32_t low_half(std::uint64_t value) { return static_cast<std::uint32_t>(value); }
std::uint32_t high_half(std::uint64_t value) { return static_cast<std::uint32_t>(value >> 32); }

Words encrypted(Words counter, std::uint64_t seed) {
  std::uint32_t key0 = low_half(seed), key1 = high_half(seed);
  for (int round = 0; round < 10; ++round, key0 += 0x9E3779B9, key1 += 0xBB67AE85) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * counter[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * counter[2];
    counter = {high_half(second) ^ counter[1] ^ key0, low_half(second),
               high_half(first) ^ counter[3] ^ key1, low_half(first)};
  }
  return counter;
}

class Philox final : public Sequence {
 public:
  Philox(std::uint64_t seed, std::uint64_t offset) : seed_(seed) {
    const std::uint64_t turns = offset / kValuesPerTurn;
    counters_.assign(turns % kPhiloxThreads, turns / kPhiloxThreads + 1);
    counters_.resize(kPhiloxThreads, turns / kPhiloxThreads);
  }

  // A thread's counter moves on only when the last value of its turn is taken.
  Words draw(std::uint64_t position, int count, bool for_pair) override {
    const std::uint64_t thread = position / kValuesPerTurn % kPhiloxThreads;
    const std::uint64_t in_turn = position % kValuesPerTurn;
    const std::uint64_t word = (for_pair ? in_turn / 2 : in_turn) * count;
    const std::uint64_t counter = counters_[thread] + word / 4;
    if (in_turn == kValuesPerTurn - 1) counters_[thread] = counter + 1;
    const Words block =
        encrypted({low_half(counter), high_half(counter), low_half(thread), 0}, seed_);
    Words words{};
    std::copy_n(block.begin() + word % 4, count, words.begin());
    return words;
  }

  [[nodiscard]] std::uint64_t positions_per_turn() const override { return kValuesPerTurn; }

 private:
  std::uint64_t seed_;
  std::vector<std::uint64_t> counters_;
};

}  // namespace

std::shared_ptr<Sequence> make_philox(std::uint64_t seed, std::uint64_t offset) {
  return std::make_shared<Philox>(seed, offset);
}

}  // namespace warpbook::sim::libraries::curand
