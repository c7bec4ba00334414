#include "harness/abridged.hpp"

namespace warpbook {

AbridgedBuffer<float> abridged_random_floats(std::size_t size, float low, float high) {
  if (size <= detail::kLongestFresh) return {size, random_floats(size, low, high), {}};
  // The first piece, one that stands for all but the last, and the last.
  const std::size_t held = 2 * wire::kPieceBytes + wire::last_piece_bytes(size * sizeof(float));
  return {
      size, detail::repeated(random_floats(wire::kPeriod, low, high), held / sizeof(float)), {}};
}

}  // namespace warpbook
