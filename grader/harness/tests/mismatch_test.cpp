#include "harness/mismatch.hpp"

#include <gtest/gtest.h>

#include "harness/tests/outline.hpp"

namespace warpbook {
namespace {

std::string described(const BufferInfo& buffer, std::vector<Cell> cells,
                      const Result* result = nullptr) {
  return outline(describe({buffer, std::move(cells), [](std::size_t) { return "4.25"; },
                           [](std::size_t) { return "7"; }},
                          result, ""));
}

TEST(Mismatch, AsksWhichThreadTakesTheFirstUnwrittenElement) {
  BufferInfo buffer;
  buffer.name = "c";
  std::vector<Cell> cells(33, Cell::right);
  cells[32] = Cell::never_written;
  Result result;
  result.launches = {{"add", {1}, {32}}};
  EXPECT_EQ(described(buffer, cells, &result),
            "mismatch-count(1, 33), mismatch-element(c, 32), mismatch-expected(4.25), "
            "mismatch-never-written(mismatch-element(c, 32), 4.25, 7), "
            "mismatch-map(c, 1, 1,   ................................_), "
            "harness-launch-had(harness-launch(1, 1, 32, 32)), mismatch-which-thread(32)");
}

TEST(Mismatch, NamesThePixelAndChannelOfAnImage) {
  BufferInfo buffer;
  buffer.name = "image";
  buffer.shape = {3, 2};
  buffer.channels = {"red", "green"};
  std::vector<Cell> cells(12, Cell::right);
  cells[9] = Cell::wrong;
  EXPECT_EQ(described(buffer, cells),
            "mismatch-count(1, 12), mismatch-channel-2d(image, 9, 4, green, 1, 1, 0), "
            "mismatch-expected(4.25), "
            "mismatch-got(mismatch-channel-2d(image, 9, 4, green, 1, 1, 0), 4.25, 7), "
            "mismatch-map(image, 1, 1,   ...\n  .X.)");
}

TEST(Mismatch, OneWrongElementShowsOnTheMapOfALargeBuffer) {
  std::vector<Cell> cells(6400, Cell::right);
  cells[150] = Cell::wrong;
  EXPECT_NE(described({}, cells).find("mismatch-map-of-runs(100, 1,   .X" + std::string(62, '.')),
            std::string::npos);
}

TEST(Mismatch, TellsRoundingFromLogic) {
  EXPECT_NE(described({}, {Cell::nearly_right}).find("mismatch-tiny"), std::string::npos);
  EXPECT_EQ(described({}, {Cell::nearly_right, Cell::wrong}).find("mismatch-tiny"),
            std::string::npos);
}

}  // namespace
}  // namespace warpbook
