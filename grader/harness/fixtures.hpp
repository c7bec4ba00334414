#pragma once

#include <gtest/gtest.h>

#include <string>

#include "harness/buffer.hpp"
#include "harness/cases.hpp"

namespace warpbook {

// Names what the running case does from here on, such as "when the second allocation fails".
void relabel(const Text& label);

// The fixture of a single case: TEST_F(Case, PrintsAGreeting).
class Case : public testing::Test {
 protected:
  [[nodiscard]] virtual std::string case_label() const { return ""; }
  void SetUp() override;
  void TearDown() override;
};

// The fixture of a list of cases. Declare one with CASES.
template <class Parameter>
class Cases : public Case, public testing::WithParamInterface<Parameter> {
 protected:
  [[nodiscard]] std::string case_label() const override { return label(this->GetParam()); }
};

// Draws the student's picture, right or wrong. It judges nothing: TEST_F(Picture, Classic).
class Picture : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;
  // One element a pixel is grey, three are RGB, and four RGBA.
  static void save(const std::vector<unsigned char>& pixels, Shape shape);
  // Frames of one size, which play in a loop.
  static void save_animation(const std::vector<std::vector<unsigned char>>& frames, Shape shape);
};

}  // namespace warpbook

// CASES(Sizes, awkward_sizes()) lets TEST_P(Sizes, ...) run once for each element of the vector.
#define CASES(Name, ...)                                                       \
  class Name : public ::warpbook::Cases<decltype(__VA_ARGS__)::value_type> {}; \
  INSTANTIATE_TEST_SUITE_P(All, Name, ::testing::ValuesIn(__VA_ARGS__))
