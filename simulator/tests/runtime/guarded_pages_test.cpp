#include "runtime/ordering/guarded_pages.hpp"

#include <gtest/gtest.h>

#include <array>
#include <tuple>

namespace warpbook::sim::cudart {
namespace {

// Only addresses are worked out, so the buffer has no memory.
class GuardedPagesTest : public testing::Test {
 protected:
  // The first page, the page after the last, and whether they may be read and are mixed.
  using Runs = std::vector<std::tuple<std::uintptr_t, std::uintptr_t, bool, bool>>;

  GuardedPagesTest() {
    buffer.address = 10 * page;
    buffer.size = 3 * page + 8;
  }

  Runs guarded(std::size_t offset, std::size_t size, bool writes, bool mixed_too) {
    Runs runs;
    for (const GuardedPages& run :
         pages_to_guard(std::array{Claim{&buffer, offset, size, writes, true}}, mixed_too)) {
      runs.emplace_back(run.begin / page, run.end / page, run.readable, run.mixed);
    }
    return runs;
  }

  const std::uintptr_t page = page_bytes();
  Allocation buffer;
};

TEST_F(GuardedPagesTest, TheHostMayReadWhatWorkOnlyReads) {
  EXPECT_EQ(guarded(0, page, false, false), (Runs{{10, 11, true, false}}));
  EXPECT_EQ(guarded(0, page, true, false).back(), Runs::value_type(10, 11, false, false));
}

TEST_F(GuardedPagesTest, PartlyClaimedPagesAreGuardedOnlyIfAskedFor) {
  EXPECT_EQ(guarded(8, 2 * page, false, false), (Runs{{11, 12, true, false}}));
  EXPECT_EQ(guarded(8, 2 * page, false, true), (Runs{{10, 13, true, true}, {11, 12, true, false}}));
}

TEST_F(GuardedPagesTest, TheLastPageOfRegisteredMemoryIsLeftToItsOtherOwners) {
  EXPECT_EQ(guarded(0, buffer.size, false, false), (Runs{{10, 14, true, false}}));
  buffer.registered = true;
  EXPECT_EQ(guarded(0, buffer.size, false, true),
            (Runs{{10, 13, true, true}, {10, 13, true, false}}));
}

}  // namespace
}  // namespace warpbook::sim::cudart
