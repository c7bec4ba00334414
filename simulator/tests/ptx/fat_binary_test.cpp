#include "ptx/fat_binary.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <random>

#include "tests/ptx/test_fat_binary.hpp"
#include "tests/says.hpp"

namespace warpbook::sim::ptx {
namespace {

using Cause = ImageError::Cause;

const Binary kMixed =
    fat_binary({{80, "eighty"}, {86, "ELF", kCubin}, {90, "ninety"}, {75, "old"}});

// Fails the test unless selection throws.
ImageError refusal(const Binary& bytes, int capability) {
  try {
    ADD_FAILURE() << "selected " << select_ptx(bytes, capability);
  } catch (const ImageError& error) {
    return error;
  }
  return {Cause::malformed, {}};
}

TEST(FatBinary, SelectsTheLatestPtxThatTheGpuRuns) {
  EXPECT_EQ(select_ptx(kMixed, 75), "old");
  EXPECT_EQ(select_ptx(kMixed, 86), "eighty");
  EXPECT_EQ(select_ptx(kMixed, 120), "ninety");
}

TEST(FatBinary, NamesATargetThatIsTooNew) {
  const ImageError error = refusal(kMixed, 70);
  EXPECT_EQ(error.cause, Cause::no_image_for_gpu);
  EXPECT_TRUE(says(error.message, {"stop-ptx-too-new", {{"target", 75}, {"architecture", 70}}}));
}

TEST(FatBinary, CannotRunMachineCode) {
  const ImageError error = refusal(fat_binary({{75, "ELF", kCubin}}), 75);
  EXPECT_EQ(error.cause, Cause::no_image_for_gpu);
  EXPECT_TRUE(says(error.message, {"stop-no-ptx"}));
}

TEST(FatBinary, SaysHowToAvoidCompression) {
  for (const std::uint64_t flags : {0x2011, 0x8011}) {
    const ImageError error = refusal(fat_binary({{75, "packed", 1, flags}}), 75);
    EXPECT_EQ(error.cause, Cause::compressed);
    EXPECT_TRUE(says(error.message, {"stop-ptx-compressed"}));
  }
}

TEST(FatBinary, RefusesEveryTruncation) {
  for (auto end = kMixed.begin(); end != kMixed.end(); ++end) {
    EXPECT_EQ(refusal(Binary(kMixed.begin(), end), 75).cause, Cause::malformed);
  }
}

TEST(FatBinary, StaysInsideAnAlteredImage) {
  std::mt19937 random(7);
  int refused = 0;
  for (int round = 0; round < 20000; ++round) {
    Binary bytes = kMixed;
    for (unsigned changes = 1 + random() % 6; changes > 0; --changes) {
      const std::array<unsigned, 3> values{0, 0xff, static_cast<unsigned>(random())};
      bytes[random() % bytes.size()] = static_cast<std::byte>(values[random() % values.size()]);
    }
    try {
      const std::span text = std::as_bytes(std::span<const char>(select_ptx(bytes, 90)));
      ASSERT_GE(text.data(), bytes.data()) << "round " << round;
      ASSERT_LE(text.data() + text.size(), bytes.data() + bytes.size()) << "round " << round;
    } catch (const ImageError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(FatBinaryWrapper, HoldsOneFatBinary) {
  const Wrapper wrapper{.data = kMixed.data()};
  const auto binaries = unwrap_fat_binaries(&wrapper);
  ASSERT_EQ(binaries.size(), 1);
  EXPECT_EQ(binaries[0].size(), kMixed.size());
}

TEST(FatBinaryWrapper, ListsTheObjectsOfADeviceLink) {
  const Binary linked = fat_binary({{75, "ELF", kCubin}}), other = fat_binary({{75, "other"}});
  const std::array<const void*, 3> objects{kMixed.data(), other.data(), nullptr};
  const Wrapper wrapper{.version = 2, .data = linked.data(), .prelinked = objects.data()};
  const auto binaries = unwrap_fat_binaries(&wrapper);
  ASSERT_EQ(binaries.size(), 2);
  EXPECT_EQ(select_ptx(binaries[1], 75), "other");
}

TEST(FatBinaryWrapper, IsRefusedWhenDamaged) {
  for (const Wrapper& wrapper : {Wrapper{.magic = 1, .data = kMixed.data()}, Wrapper{},
                                 Wrapper{.version = 2}, Wrapper{.data = &kMixed[16]}}) {
    EXPECT_THROW(unwrap_fat_binaries(&wrapper), ImageError);
  }
}

}  // namespace
}  // namespace warpbook::sim::ptx
