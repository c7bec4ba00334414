#include "harness/device_code.hpp"

#include <gtest/gtest.h>

namespace warpbook {
namespace {

TEST(DeviceCode, CountsInstructionsByClass) {
  const DeviceCode code = read_device_code(
      "atom.global.add.f32 \t%f1, [%rd1], %f2;\natom.add.u32 \t%r1, [%rd1], 1;\n"
      "ld.const.f32 \t%f1, [w];\ncvta.const.u64 \t%rd1, w;\nvote.sync.all.pred \t%p1, %p2, -1;\n");
  EXPECT_EQ(code.float_atomics, 1U);
  EXPECT_EQ(code.constant_reads, 2U);
  EXPECT_EQ(code.ballots, 0U);
}

TEST(DeviceCode, KnowsHowItWasBuiltAndWhichFilesGaveInstructions) {
  const DeviceCode code = read_device_code(
      ".target sm_80, debug\n.local .align 4 .b8 \t__local_depot0[20000];\n.loc\t12 3 0\n"
      ".file\t1 \"/included.h\"\n.file\t12 \"/used.h\"\n");
  EXPECT_TRUE(code.is_debug && code.has_line_numbers && code.architectures.contains(80));
  EXPECT_EQ(code.local_bytes, std::vector{20'000});
  EXPECT_EQ(code.source_files, std::set<std::string>{"/used.h"});
}

}  // namespace
}  // namespace warpbook
