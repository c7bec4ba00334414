// Marsaglia's xorwow ("Xorshift RNGs", 2003), in 4,096 subsequences that lie 2^67 steps apart.
#include <vector>

#include "libraries/curand/sequence.hpp"

namespace warpbook::sim::libraries::curand {
namespace {

constexpr std::uint64_t kXorwowThreads = 4096;
constexpr int kSubsequenceBits = 67;
constexpr std::uint32_t kWeylStep = 362437;

using Shifts = std::array<std::uint32_t, 5>;

Shifts shifted(const Shifts& v) {
  const std::uint32_t t = v[0] ^ (v[0] >> 2);
  return {v[1], v[2], v[3], v[4], v[4] ^ (v[4] << 4) ^ t ^ (t << 1)};
}

// Shifting is linear in the bits, so any number of steps is one matrix: the image of each bit.
class Jump {
 public:
  Jump() {
    for (std::size_t bit = 0; bit < images_.size(); ++bit) {
      Shifts single{};
      single[bit / 32] = 1U << bit % 32;
      images_[bit] = shifted(single);
    }
  }

  Shifts operator()(const Shifts& from) const {
    Shifts to{};
    for (std::size_t bit = 0; bit < images_.size(); ++bit) {
      const std::uint32_t mask = 0 - (from[bit / 32] >> bit % 32 & 1);
      for (std::size_t word = 0; word < to.size(); ++word) to[word] ^= images_[bit][word] & mask;
    }
    return to;
  }

  void double_length() {
    const Jump once = *this;
    for (Shifts& image : images_) image = once(image);
  }

 private:
  std::array<Shifts, 160> images_{};
};

struct XorwowState {
  std::uint32_t next() {
    shifts = shifted(shifts);
    weyl += kWeylStep;
    return shifts[4] + weyl;
  }

  Shifts shifts;
  std::uint32_t weyl;
};

// The paper's first state, changed by the seed as curand_init changes it.
XorwowState seeded(std::uint64_t seed) {
  const std::uint32_t low = 1099087573U * (static_cast<std::uint32_t>(seed) ^ 0xaad26b49U);
  const std::uint32_t high = 2591861531U * (static_cast<std::uint32_t>(seed >> 32) ^ 0xf7dcefddU);
  return {{123456789U + low, 362436069U ^ low, 521288629U + high, 88675123U ^ high, 5783321U + low},
          6615241U + low + high};
}

class Xorwow final : public Sequence {
 public:
  Xorwow(std::uint64_t seed, std::uint64_t offset) {
    const std::uint64_t rounds = offset / kXorwowThreads;
    XorwowState state = seeded(seed);
    state.weyl += kWeylStep * static_cast<std::uint32_t>(rounds);
    Jump jump;
    for (int bit = 0; bit < kSubsequenceBits; ++bit, jump.double_length()) {
      if (bit < 64 && (rounds >> bit & 1) != 0) state.shifts = jump(state.shifts);
    }
    for (std::uint64_t thread = 0; thread < kXorwowThreads; ++thread) {
      states_.push_back(state);
      if (thread < offset % kXorwowThreads) states_.back().next();
      state.shifts = jump(state.shifts);
    }
  }

  // The threads take turns, and each goes on from where it last stopped.
  Words draw(std::uint64_t position, int count, bool /*for_pair*/) override {
    Words words{};
    for (int i = 0; i < count; ++i) words[i] = states_[position % kXorwowThreads].next();
    return words;
  }

  [[nodiscard]] std::uint64_t positions_per_turn() const override { return 1; }

 private:
  std::vector<XorwowState> states_;
};

}  // namespace

std::shared_ptr<Sequence> make_xorwow(std::uint64_t seed, std::uint64_t offset) {
  return std::make_shared<Xorwow>(seed, offset);
}

}  // namespace warpbook::sim::libraries::curand
