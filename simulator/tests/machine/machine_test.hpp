#pragma once

#include <gtest/gtest.h>

#include "test_device.hpp"
#include "tests/says.hpp"

namespace warpbook::sim {

using End = LaunchOutcome::End;

class MachineTest : public ::testing::Test, public TestDevice {
 protected:
  using TestDevice::TestDevice;

  // The last launch completed with no finding, and thread i of the grid gave expected(i).
  template <class Expected>
  void expect_output(Expected expected) {
    ASSERT_EQ(outcome.end, End::completed) << outcome.message;
    EXPECT_TRUE(findings.empty()) << findings[0].message;
    std::vector<std::uint32_t> wanted(output.size());
    for (std::uint32_t i = 0; i < wanted.size(); ++i) wanted[i] = expected(i);
    EXPECT_EQ(output, wanted);
  }

  void expect_everywhere(std::uint32_t value) {
    expect_output([value](std::uint32_t) { return value; });
  }

  void expect_finding(FindingKind kind, const Message& wanted, int line = 10) {
    ASSERT_EQ(findings.size(), 1U) << outcome.message;
    EXPECT_EQ(findings[0].kind, kind);
    EXPECT_EQ(findings[0].where, (SourceLine{"/home/student/test.cu", line}));
    EXPECT_TRUE(says(findings[0].message, wanted));
    EXPECT_FALSE(findings[0].advice.empty());
    findings.clear();
  }
};

}  // namespace warpbook::sim
