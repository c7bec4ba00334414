#include "machine/names.hpp"

#include <gtest/gtest.h>

namespace warpbook::sim {
namespace {

TEST(Names, NamesFunctionsWithoutTypes) {
  EXPECT_EQ(function_name("_Z4vaddPKfS0_Pfi"), "vadd");
  EXPECT_EQ(function_name("_Z5scaleIfLi2EEvPT_"), "scale<float, 2>");
  EXPECT_EQ(function_name("_ZN12_GLOBAL__N_14fillEv"), "(anonymous namespace)::fill");
  EXPECT_EQ(function_name("f"), "f");
}

TEST(Names, NamesVariablesWithoutTheirFunction) {
  EXPECT_EQ(variable_name("_ZZ6matmulPKfS0_PfiE4tile"), "tile");
}

TEST(Names, GivesPositionsAsManyDimensionsAsTheShapeHas) {
  EXPECT_EQ(name_position({8, 1, 1}, 5), "5");
  EXPECT_EQ(name_position({4, 2, 1}, 5), "(1, 1)");
  EXPECT_EQ(name_position({2, 2, 2}, 5), "(1, 0, 1)");
}

}  // namespace
}  // namespace warpbook::sim
