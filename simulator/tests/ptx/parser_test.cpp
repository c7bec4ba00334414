#include "ptx/parser.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <random>

#include "ptx/error.hpp"

namespace warpbook::sim::ptx {
namespace {

Module parse_after_header(const std::string& text) {
  return parse(".version 8.0\n.target sm_90a, debug\n.address_size 64\n" + text);
}

TEST(Parser, ReadsTheHeaderAndFileNames) {
  const Module module = parse_after_header(R"(.file 3 "/a \"b\"/\344\275\240.cu", 17, 5)");
  EXPECT_EQ(module.target, 90);
  EXPECT_TRUE(module.debug);
  EXPECT_EQ(module.files.at(3), "/a \"b\"/你.cu");
}

TEST(Parser, ReadsInitialisers) {
  const Module module = parse_after_header(
      ".visible .global .attribute(.managed) .align 8 .u16 a[2][2] = {{1, -2}};"
      ".const .u8 b[] = {7, 0xFF00(generic(a)+2)};");
  const Variable &a = module.variables[0], &b = module.variables[1];
  EXPECT_TRUE(a.managed);
  EXPECT_EQ(a.size, 8U);
  EXPECT_EQ(a.initial, (std::vector{std::byte{1}, std::byte{0}, std::byte{254}, std::byte{255}}));
  EXPECT_EQ(b.size, 2U);
  ASSERT_EQ(b.relocations.size(), 1U);
  EXPECT_EQ(b.relocations[0].symbol, "a");
  EXPECT_EQ(b.relocations[0].offset, 1U);
  EXPECT_EQ(b.relocations[0].shift, 8U);
  EXPECT_EQ(b.relocations[0].addend, 2U);
}

TEST(Parser, ReadsAKernel) {
  const Module module = parse_after_header(R"(
    .entry k(.param .u64 .ptr .global .align 1 p) .maxntid 16, 4, 1 .minnctapersm 2 {
      /* comment */ L: @!%p ld.global.L1::evict_last.v2.f32 {%a, _}, [%rd+-8]; // comment
    })");
  const Function& kernel = module.functions[0];
  EXPECT_EQ(kernel.max_threads, 64U);
  EXPECT_EQ(kernel.parameters[0].alignment, 8U);
  const Statement& load = kernel.body[0];
  EXPECT_EQ(load.opcode, "ld.global.L1::evict_last.v2.f32");
  EXPECT_TRUE(load.guard_negated);
  EXPECT_EQ(load.operands[0].items.size(), 2U);
  EXPECT_EQ(load.operands[1].value, -8ULL);
}

TEST(Parser, PassesOverWhatItDoesNotKnow) {
  const Module module = parse_after_header(
      ".novelty 1, 2\n.global .texref image;\n.func f() { tex.1d {%a}, [image, how, {%x}]; ret; }");
  EXPECT_TRUE(module.variables.empty());
  EXPECT_FALSE(module.functions[0].body[0].understood);
  EXPECT_EQ(module.functions[0].body[1].opcode, "ret");
}

TEST(Parser, ErrorsNameTheLineAndTheCause) {
  try {
    parse_after_header("\n.global .u32 a[1] = {1, 2};");
    FAIL();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(),
                 "PTX line 5: expected an initialiser that fits its variable, found `;`");
  }
}

TEST(Parser, ReadsBackAnyNumberInAnyNotation) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300; ++round) {
    const unsigned long long value = random() >> (2 + random() % 62);
    char text[200];
    std::snprintf(text, sizeof text, ".func f() { op %lld, 0x%llXU, 0%llo, 0d%016llX, -%.17e; }",
                  static_cast<long long>(value), value, value, value, static_cast<double>(value));
    const Module module = parse_after_header(text);
    const std::vector<Operand>& operands = module.functions[0].body[0].operands;
    ASSERT_EQ(operands.size(), 5U) << text;
    for (int i = 0; i < 4; ++i) EXPECT_EQ(operands[i].value, value) << text;
    EXPECT_EQ(std::bit_cast<double>(operands[4].value), -static_cast<double>(value)) << text;
  }
}

}  // namespace
}  // namespace warpbook::sim::ptx
