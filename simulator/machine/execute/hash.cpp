#include "machine/execute/hash.hpp"

#include <array>
#include <cstring>

namespace warpbook::sim {

// Several chains at once keep up with the memory.
std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
  std::array<std::uint64_t, 6> chains{};
  for (; bytes.size() >= sizeof chains; bytes = bytes.subspan(sizeof chains)) {
    for (std::size_t chain = 0; chain < chains.size(); ++chain) {
      std::uint64_t word;
      std::memcpy(&word, &bytes[chain * sizeof word], sizeof word);
      chains[chain] = mix(chains[chain] + 1, word);
    }
  }
  std::uint64_t hash = 1;
  for (const std::uint64_t chain : chains) hash = mix(hash, chain);
  for (const std::byte byte : bytes) hash = mix(hash, std::to_integer<std::uint64_t>(byte));
  return hash;
}

}  // namespace warpbook::sim
