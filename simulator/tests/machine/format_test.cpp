#include "machine/instructions/control/format.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <random>
#include <vector>

namespace warpbook::sim {
namespace {

// Gives the values in turn, over and over. Every string is "text".
class FixedArguments : public FormatArguments {
 public:
  explicit FixedArguments(std::vector<std::uint64_t> values) : values_(std::move(values)) {}

  std::uint64_t next(unsigned size) override {
    bytes += size;
    return values_[taken_++ % values_.size()];
  }
  std::string string_at(std::uint64_t, std::size_t max_length) override {
    return std::string("text").substr(0, max_length);
  }

  unsigned bytes = 0;

 private:
  std::vector<std::uint64_t> values_;
  std::size_t taken_ = 0;
};

TEST(Format, FollowsPrintf) {
  FixedArguments arguments({-5ULL, 1ULL << 40, std::bit_cast<std::uint64_t>(1.5), 4, 'x', 1, 0});
  EXPECT_EQ(format("%04d %llu %.2f|%-*c|%.2s %s 100%%", arguments),
            "-005 1099511627776 1.50|x   |te (null) 100%");
  EXPECT_EQ(arguments.bytes, 44U);
}

TEST(Format, PrintsUnknownConversionsAsTheyStand) {
  FixedArguments arguments({1});
  EXPECT_EQ(format("%n %5y %", arguments), "%n %5y %");
  EXPECT_EQ(arguments.bytes, 0U);
}

TEST(Format, KeepsTheTextBeforeAnyPattern) {
  const std::string_view alphabet = "%%%*.-+# 09lhzdsfcpn";
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string pattern = "start";
    for (int i = 0; i < 8; ++i) pattern += alphabet[random() % alphabet.size()];
    FixedArguments arguments({random() % 50, -7ULL});
    ASSERT_TRUE(format(pattern, arguments).starts_with("start")) << pattern;
  }
}

}  // namespace
}  // namespace warpbook::sim
