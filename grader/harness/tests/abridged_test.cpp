#include "harness/abridged.hpp"

#include <gtest/gtest.h>

#include <random>
#include <string>

namespace warpbook {
namespace {

TEST(Abridged, HoldsTheValuesOfTheWholeArray) {
  constexpr std::size_t kPiece = wire::kPieceBytes / sizeof(float);
  for (const std::size_t size : {std::size_t{1}, 4 * kPiece, 5 * kPiece, 7 * kPiece + 3}) {
    reseed(1, "case");
    const std::vector<float> whole = random_floats(size);
    reseed(1, "case");
    const AbridgedBuffer<float> abridged = abridged_random_floats(size);
    EXPECT_LE(abridged.values.size(), 4 * kPiece);
    EXPECT_TRUE(abridged.whole().values == whole) << size;
    for (const std::size_t i : {std::size_t{0}, size / 2, size - 1})
      EXPECT_EQ(abridged[i], whole[i]);
  }
}

TEST(Abridged, AWrongByteInAnyPieceMakesADifference) {
  constexpr std::size_t kPieces = 6, kSize = kPieces * wire::kPieceBytes - 5;
  std::string bytes(kSize, 'a');
  bytes[0] = 'e';
  const wire::Bytes expected = wire::without_repeats(bytes);
  ASSERT_LT(expected.size(), kSize);
  EXPECT_TRUE(wire::stand_for_the_same(bytes, expected, kSize));
  EXPECT_FALSE(wire::stand_for_the_same({}, expected, kSize));
  std::mt19937 random(1);
  for (std::size_t piece = 0; piece < kPieces; ++piece) {
    std::string wrong = bytes;
    wrong[piece * wire::kPieceBytes + random() % (wire::kPieceBytes - 5)] = 'x';
    EXPECT_FALSE(wire::stand_for_the_same(wire::without_repeats(wrong), expected, kSize)) << piece;
    EXPECT_FALSE(wire::stand_for_the_same(expected, wire::without_repeats(wrong), kSize)) << piece;
  }
}

}  // namespace
}  // namespace warpbook
