#include "harness/lines.hpp"

#include <gtest/gtest.h>

#include "harness/tests/outline.hpp"

namespace warpbook {
namespace {

TEST(Lines, IgnoreBlankLinesAndOuterSpaces) {
  EXPECT_EQ(lines_of(" a b \r\n\n \nc"), (std::vector<std::string>{"a b", "c"}));
}

TEST(Lines, OrderMattersOnlyWhenAsked) {
  EXPECT_EQ(describe_difference({"b", "a"}, {"a", "b"}, Order::any), "");
  EXPECT_EQ(outline(difference_of_lines({"b", "a"}, {"a", "b"}, Order::exact)),
            "mismatch-line-order(1, b, a)");
}

TEST(Lines, RepeatsAreCounted) {
  EXPECT_EQ(outline(difference_of_lines({"a", "a"}, {"a", "b"}, Order::any)),
            "mismatch-output, mismatch-missing-line(b), mismatch-unexpected-line(a)");
}

TEST(Lines, ADifferenceCanBePartOfAnAuthorsSentence) {
  const std::string difference = describe_difference({}, {"a"}, Order::any);
  EXPECT_EQ(difference, describe_difference({}, {"a"}, Order::any));
  EXPECT_EQ(outline(Text("so " + difference + "!")),
            "so , mismatch-nothing-printed, mismatch-missing-line(a), !");
}

TEST(Lines, WhatOnlyLooksLikeATokenStaysAsItIs) {
  for (const char* words :
       {"{warpbook-message:", "{warpbook-message:999}", "{warpbook-message:0"}) {
    EXPECT_EQ(outline(Text(words)), words);
  }
}

}  // namespace
}  // namespace warpbook
