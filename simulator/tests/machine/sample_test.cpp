#include "machine/sample.hpp"

#include <gtest/gtest.h>

#include <set>

namespace warpbook::sim {
namespace {

TEST(SampleTest, ListsOnceEachBlockThatItContains) {
  for (const Sampling way : {Sampling::spread, Sampling::leading}) {
    for (const std::uint32_t blocks : {1, 2, 3, 7, 8, 9, 15, 17, 132, 1000, 4097, 70'001}) {
      const Sample sample(way, {blocks}, {96});
      std::set<std::uint64_t> listed, contained;
      for (std::uint64_t turn = 0; turn < sample.size(); ++turn) listed.insert(sample[turn]);
      for (std::uint64_t block = 0; block < blocks; ++block) {
        if (sample.contains(block)) contained.insert(block);
      }
      EXPECT_EQ(listed, contained) << blocks;
      EXPECT_EQ(listed.size(), sample.size()) << blocks;
      EXPECT_GE(sample.size(), std::min(blocks, 8U));
    }
  }
}

TEST(SampleTest, BeginsWithNeighboursInEachHalfOfTheGrid) {
  const Sample sample(Sampling::spread, {512, 512}, {256});
  EXPECT_EQ(sample[1], sample[0] + 1);
  EXPECT_LT(sample[1], 512 * 256);
  EXPECT_GE(sample[2], 512 * 256);
}

TEST(SampleTest, BeginsWithBlocksInEachQuarterOfARow) {
  const Sample sample(Sampling::spread, {4096, 32}, {128});
  std::set<std::uint64_t> quarters;
  for (std::uint64_t turn = 0; turn < 8; ++turn) quarters.insert(sample[turn] % 4096 / 1024);
  EXPECT_EQ(quarters.size(), 4);
}

TEST(SampleTest, IsEmptyUnlessAskedFor) {
  EXPECT_FALSE(Sample(Sampling::none, {1}, {1}).contains(0));
}

}  // namespace
}  // namespace warpbook::sim
