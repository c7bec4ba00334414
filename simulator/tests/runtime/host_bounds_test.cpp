#include "runtime/host/host_bounds.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <vector>

namespace warpbook::sim::cudart {
namespace {

class HostBounds : public testing::Test {
 protected:
  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer has its own heap and stack";
#endif
  }
};

TEST_F(HostBounds, AreKnownForSmallAndLargeBlocks) {
  for (const std::size_t size : {std::size_t{1} << 14, std::size_t{1} << 26}) {
    const std::vector<char> block(size);
    EXPECT_FALSE(overruns_host_object(block.data(), size));
    EXPECT_TRUE(overruns_host_object(block.data(), 2 * size));
  }
}

TEST_F(HostBounds, DataThatLooksLikeAHeaderIsNotBelieved) {
  const std::vector<std::uint64_t> block(2048, 0x21);
  EXPECT_FALSE(overruns_host_object(&block[2], 1024));
}

TEST_F(HostBounds, OfALocalArrayAreThoseOfItsFrame) {
  const std::array<char, 64> local{};
  EXPECT_FALSE(overruns_host_object(local.data(), local.size()));
  EXPECT_TRUE(overruns_host_object(local.data(), 1 << 16));
}

}  // namespace
}  // namespace warpbook::sim::cudart
